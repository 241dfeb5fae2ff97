questions:
  - { text: Which river flows through Budapest?, options: [Rhine, Danube, Po], answer: 2, explanation: It lies between Buda and Pest. }
  - { kind: multi, text: Which are noble gases?, options: [Neon, Nitrogen, Argon], answers: [1, 3] }
  - { kind: typed, text: The French for summer?, accept: [été] }
  - { kind: number, text: Half of 5?, value: 2.5, passage: Give it as a decimal. }
  - { kind: match, text: Translate, pairs: [[Baum, tree], [Haus, house]] }
  - { kind: gaps, text: "One ___, two ___", gaps: [{ accept: [goose] }, { options: [gooses, geese], answer: 2 }] }
