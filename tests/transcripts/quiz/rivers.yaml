ladder: { currency: pts, steps: [10, 20, 50], safe: [1] }
questions:
  - text: Which river flows through Budapest?
    options: [Rhine, Danube, Vistula, Po]
    answer: 2
    explanation: It parts Buda from Pest.
    category: Europe
  - text: Which river flows through Cairo?
    options: [Nile, Niger, Congo, Zambezi]
    answer: A
    category: Africa
  - text: What is a delta?
    options:
      - The spring from which a river first rises in the hills
      - A bend that has been cut off from the river
      - Land built of silt where a river meets the sea
    answer: 3
    explanation: It is named for the triangular Greek letter.
  - text: The Seine flows through Paris.
    options: [True, False]
    answer: 1
    category: Europe
