effect("purge", #{
    description: "strips every boon, such as a shield or armour",
    cost: 12,
    on_apply: |e| e.target.dispel("boon"),
});
