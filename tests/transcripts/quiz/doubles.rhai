pack("twice", #{ ladder: "us" });
for level in 1..=2 {
    let n = random(10, 99);
    question(#{ text: `What is twice ${n}?`, options: [n + 2, 2 * n], answer: 2, level: level });
}
