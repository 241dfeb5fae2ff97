// Puts a script's own draws where a transcript can read them.
question(#{ text: `${random(1, 1000)} ${pick(["a", "b", "c"])} ${shuffle([1, 2, 3, 4])}`, options: ["x", "y"], answer: 1 });
