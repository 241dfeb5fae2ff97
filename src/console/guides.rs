//! The first steps for each kind of user, as `help` gives them.
//!
//! A line that starts with a space is shown as it stands, and the others are wrapped.

/// Where the opening screen and `help` send those who want more than to play.
pub(super) const SIGNPOSTS: [(&str, &str); 4] = [
    ("teaching", "your own questions, and a class on their phones"),
    ("modding", "your own spells and enemies"),
    ("inventing", "your own game, in a page of Rhai"),
    ("scripting", "scripts, tests and agents"),
];

/// Those that belong to no game.
pub(super) const GUIDES: [(&str, &str); 3] =
    [("teaching", TEACHING), ("inventing", INVENTING), ("scripting", SCRIPTING)];

const TEACHING: &str = "\
Most spreadsheets and Moodle, GIFT, Aiken, Kahoot and Anki files play as they are. The simplest is a sheet like this:

  Question,A,B,C,Answer
  Which is a metal?,Neon,Tin,Salt,B

Type `quiz start` and a space, then type the file's name or drop the file on this window. Add `--practice` to answer every question yourself, or `--cards` for a list of vocabulary.

For a class, leave with `quit` and start `parlor host`. Pupils join by the QR code. Then `quiz start FILE --class` asks everyone, and `quiz results marks.xlsx` writes their marks.

The guide is docs/teachers.md.";

const INVENTING: &str = r#"A game is a few functions of its state. Put this in race.rhai:

  game("race", #{
      summary: "add 1 or 2; whoever reaches 10 wins",
      players: ["one", "two"],
      start: |o| #{ sum: 0, turn: o.players[0], last: o.players[1] },
      to_move: |s| s.turn,
      commands: #{ add: #{
          usage: "N", help: "Add to the sum", choices: |s, player| [1, 2],
          run: |s, player, n| #{ sum: s.sum + n, turn: s.last, last: player },
      } },
      payoffs: |s| if s.sum >= 10 { let p = #{}; p[s.last] = 1; p[s.turn] = -1; p },
  });

Then `load race.rhai`, `race start --vs 3` and `add 2`. It now has help, undo, saves, a computer opponent, phones and agents. After an edit, `reload`.

The guide is docs/games.md."#;

const SCRIPTING: &str = "\
Whatever you type here also works in a file, and `help language` adds variables, loops and assertions. From a shell:

  parlor run FILE    runs a script
  parlor test        replays the transcripts below this folder
  parlor pipe        answers each command with a line of JSON
  parlor env         lets an agent play any game, in JSON

For a first test, play a little and then type `record first.transcript`.

The guides are docs/language.md, docs/testing.md and docs/agents.md.";

#[cfg(test)]
mod tests {
    use super::{INVENTING, SIGNPOSTS, TEACHING};
    use crate::console::{Console, Reply};

    #[test]
    fn every_signpost_leads_to_a_guide_whose_example_plays() {
        let folder = tempfile::tempdir().unwrap();
        for (name, guide) in [("race.rhai", INVENTING), ("metals.csv", TEACHING)] {
            let example: Vec<_> =
                guide.lines().filter_map(|line| line.strip_prefix("  ")).collect();
            std::fs::write(folder.path().join(name), example.join("\n")).unwrap();
        }
        let mut console = Console::new(0);
        console.files.base = folder.path().into();
        let helps = SIGNPOSTS.map(|(name, _)| format!("help {name}")).join(";");
        let race = "load race.rhai; race start --vs 3; while not race.over { add 2 }";
        let quiz = "quiz start metals.csv --practice; answer Tin; assert quiz.marks.Player == 1";
        for commands in [&helps, race, quiz] {
            let replies = console.run(commands);
            assert!(replies.iter().all(Reply::is_ok), "{replies:?}");
        }
    }
}
