list("weekend");
for day in ["Saturday", "Sunday"] {
    word(day, #{ clue: `It has ${day.len()} letters`, category: "days" });
}
