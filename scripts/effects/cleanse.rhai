effect("cleanse", #{
    description: "lifts every curse",
    cost: 8,
    on_apply: |e| e.target.dispel("curse"),
});
