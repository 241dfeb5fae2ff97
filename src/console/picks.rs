//! Holds the games to the rule that whatever a view offers to pick is a move that `as` accepts.

use super::Console;
use crate::base::random::Random;
use crate::kernel::Viewer;
use crate::kernel::view::Block;
use crate::lang::quoted;

fn picks(block: &Block) -> Vec<String> {
    match block {
        Block::Choices(choices) | Block::Keys(choices) => {
            choices.iter().filter_map(|choice| choice.command.clone()).collect()
        }
        Block::Grid(grid) => {
            let picks = grid.rows.iter().flatten().flat_map(|cell| &cell.picks);
            let is_whole = |pick: &&crate::kernel::view::Pick| {
                pick.then.is_some_and(|(row, column)| row < 8 && column < 8)
                    && pick.label.is_empty() == pick.command.ends_with(char::is_numeric)
            };
            assert!(picks.clone().all(|pick| is_whole(&pick)));
            picks.map(|pick| pick.command.clone()).collect()
        }
        _ => Vec::new(),
    }
}

#[test]
fn whatever_a_view_offers_can_be_played() {
    let reward = r#"arena start campaign; while arena.status == "fighting" { cast spark }"#;
    for start in
        ["quiz fifty", "hang start --players A,B", "chess start --960", "chess start", reward]
    {
        let (mut console, mut random, mut played) = (Console::new(1), Random::new(1), 0);
        console.run(start);
        while let Some(slot) =
            console.game_in_hand().filter(|it| played < 200 && !it.status().is_over())
        {
            let offered: Vec<String> = slot
                .view(Viewer::Player(slot.to_move()[0]))
                .blocks()
                .iter()
                .flat_map(picks)
                .collect();
            let Some(command) = random.pick(&offered) else { break };
            let command = format!("as {} {command}", quoted(&slot.players()[slot.to_move()[0]]));
            assert!(console.run(&command)[0].is_ok(), "{command}");
            played += 1;
        }
        assert!(played > 0, "`{start}` offers nothing");
    }
}
