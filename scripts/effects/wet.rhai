effect("wet", #{
    description: "soaks for {turns} turns: fire goes out, and frost freezes",
    params: #{ turns: 4 },
    cost: |p| p.turns,
    on_apply: |e| e.target.dispel("fire"),
});
