//! Turns the HTML of a Moodle question into the text that a browser would show.

use nom::branch::alt;
use nom::bytes::complete::{is_not, tag};
use nom::character::complete::{alphanumeric1, char};
use nom::combinator::{opt, verify};
use nom::sequence::delimited;
use nom::{IResult, Parser};

use crate::games::quiz::question::is_among;

/// What stands in the text for an image.
pub(super) const PICTURE: &str = "[picture]";
/// Elements that begin or end a line.
const BLOCKS: &str = "p br div li ul ol tr table pre blockquote hr h1 h2 h3 h4 h5 h6";

/// `element = "<" [ "/" ] name [ attributes ] ">"`
fn element(input: &str) -> IResult<&str, (bool, &str), ()> {
    let word = verify(alphanumeric1, |name: &str| name.starts_with(char::is_alphabetic));
    let name = alt((word, tag("!"), tag("?")));
    let inside =
        (opt(char('/')), name, opt(is_not("<>"))).map(|(slash, name, _)| (slash.is_some(), name));
    delimited(char('<'), inside, char('>')).parse(input)
}

/// Whether text that does not say it is HTML has markup, rather than a `<b>` that it asks about.
pub(super) fn has_markup(text: &str) -> bool {
    text.contains('<') && ["</", "<br", "<img "].iter().any(|mark| text.contains(mark))
}

pub(super) fn to_text(html: &str) -> String {
    let (mut text, mut rest, mut keeps_spaces) = (String::new(), html, false);
    while !rest.is_empty() {
        if let Some(comment) = rest.strip_prefix("<!--") {
            rest = comment.split_once("-->").map_or("", |(_, after)| after);
        } else if let Ok((after, (closes, name))) = element(rest) {
            let name = name.to_ascii_lowercase();
            match name.as_str() {
                "img" => text.push_str(PICTURE),
                "sup" if !closes => text.push('^'),
                "td" | "th" if closes => text.push(' '),
                _ if is_among(&name, BLOCKS) => end_line(&mut text),
                _ => {}
            }
            keeps_spaces = if name == "pre" { !closes } else { keeps_spaces };
            rest = after;
        } else {
            let next = rest.char_indices().skip(1).find(|&(_, mark)| mark == '<');
            let (run, after) = rest.split_at(next.map_or(rest.len(), |(index, _)| index));
            push_run(&mut text, run, keeps_spaces);
            rest = after;
        }
    }
    text.trim().into()
}

fn end_line(text: &mut String) {
    text.truncate(text.trim_end().len());
    if !text.is_empty() {
        text.push('\n');
    }
}

fn push_run(text: &mut String, run: &str, keeps_spaces: bool) {
    for character in html_escape::decode_html_entities(run).chars() {
        if keeps_spaces || !character.is_whitespace() {
            text.push(character);
        } else if !text.ends_with(char::is_whitespace) {
            text.push(' ');
        }
    }
}

#[cfg(test)]
mod tests {
    use super::to_text;

    #[test]
    fn markup_goes_and_what_it_meant_stays() {
        let html = "<p>Is  2<sup>3</sup>\n<b class=\"x\">&lt;</b> 9?</p><!-- <i> --><p>1 < 2 &amp;lt;<br></p>";
        assert_eq!(to_text(html), "Is 2^3 < 9?\n1 < 2 &lt;");
    }
}
