//! The gallows, drawn a stroke at a time.

const PICTURE: [&str; 6] =
    [r" +----+  ", r" |    |  ", r" |    O  ", r" |   /|\ ", r" |   / \ ", r"========="];

/// The turn of each stroke of the picture: the ground, the post, the beam, the rope, the figure.
const ORDER: [&[u8; WIDTH]; 6] =
    [b" nopqrs  ", b" m    t  ", b" l    u  ", b" k   wvx ", b" j   y z ", b"abcdefghi"];

const WIDTH: usize = 9;
const STROKES: usize = 26;
const FIGURE: usize = 6;

/// The rows of the picture, which is whole at the losing miss and no sooner.
///
/// Misses draw the figure, and as much of the gallows too as gives each of them a stroke.
pub(super) fn rows(misses: usize, max_misses: usize) -> impl Iterator<Item = String> {
    let to_draw = max_misses.clamp(FIGURE, STROKES);
    let drawn = STROKES - to_draw + misses * to_draw / max_misses;
    PICTURE.into_iter().zip(ORDER).map(move |(row, turns)| {
        let is_drawn = |turn: u8| usize::from(turn.saturating_sub(b'a')) < drawn;
        row.chars()
            .zip(turns)
            .map(|(stroke, &turn)| if is_drawn(turn) { stroke } else { ' ' })
            .collect()
    })
}

#[cfg(test)]
mod tests {
    use super::{PICTURE, STROKES, rows};

    #[test]
    fn it_starts_empty_grows_with_each_miss_and_is_whole_only_at_the_last() {
        for most in crate::games::hangman::options::MISSES {
            let pictures: Vec<String> =
                (0..=most).map(|misses| rows(misses, most).collect()).collect();
            assert!(!pictures[0].contains('O'));
            assert_eq!(pictures.iter().position(|drawn| *drawn == PICTURE.concat()), Some(most));
            assert!(most > STROKES || pictures.windows(2).all(|pair| pair[0] != pair[1]));
        }
    }
}
