ladder: { steps: [5, 1] }
questions: []
