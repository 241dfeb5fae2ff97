effect("knock_back", #{
    description: "pushes {cells} cells away",
    params: #{ cells: 4 },
    cost: |p| 2 * p.cells,
    on_apply: |e| e.target.push(e.cells),
});
