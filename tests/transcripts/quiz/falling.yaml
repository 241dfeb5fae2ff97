ladder: { steps: [5, 1] }
questions: [{ text: Up?, options: [yes, no], answer: 2 }]
