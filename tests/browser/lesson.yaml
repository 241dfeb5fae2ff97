questions:
  - text: Which planet has the shortest day?
    options: [Mercury, Earth, Jupiter, Neptune]
    answer: 3
    explanation: Jupiter turns once in just under ten hours, so fast that it bulges at its equator.
  - kind: typed
    text: Which currency has the sign $ in Canada?
    accept: ['the "loonie" $1']
  - kind: multi
    text: Which of these are metals?
    options: [Tin, Neon, Iron, Sulphur, Zinc, Argon, Carbon, Helium, Iodine, Chlorine]
    answers: [1, 3, 5]
  - text: |
      A pupil wants the sum of the squares of the numbers from one to four, and writes the program below. It runs without any error, but the teacher says that the result is not the one that was wanted. What does it print?
      ```
      total = 0
      for n in range(1, 4):
          total += n * n  # <b>not bold</b>
      print(total)
      ```
    options: ["14, since the range stops before four", "30, since the range includes four", "6, since the numbers are not squared", Nothing at all]
    answer: 1
  - text: מהי בירת צרפת?
    options: [פריז, רומא]
    answer: 1
