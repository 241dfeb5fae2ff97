// A teleport, to the farthest free cell within reach.
effect("blink", #{
    description: "leaps up to {cells} cells ahead, over anyone",
    params: #{ cells: 3 },
    cost: |p| 2 * p.cells,
    on_apply: |e| {
        let step = if e.target.facing == "left" { -1 } else { 1 };
        for cells in range(min(e.cells, 15), 0, -1) {
            let x = e.x + cells * step;
            if x >= 0 && x <= 15 && near(x, 0).is_empty() { return e.target.move_to(x); }
        }
    },
});

spell("blink", #{ kind: "self", cooldown: 6, effects: ["blink"] });
