//! Turns the value in an Excel cell into the text that the spreadsheet shows for it.

use std::borrow::Cow;

use calamine::{DataRef, ExcelDateTime};

use crate::base::wording::thousands;

/// Excel's own limit on the length of a number format.
const LONGEST_FORMAT: usize = 255;
/// The day after the year 9999, past which Excel shows no date.
const END_OF_DATES: f64 = 2_958_466.0;

/// Dates are written as in ISO 8601, since the order that Excel shows depends on the machine.
pub(super) fn shown<'a>(value: &'a DataRef, format: &str) -> Cow<'a, str> {
    let format = if format.len() > LONGEST_FORMAT { "" } else { format };
    match value {
        DataRef::Empty => "".into(),
        DataRef::SharedString(text) => (*text).into(),
        DataRef::String(text) | DataRef::DurationIso(text) => text.into(),
        DataRef::DateTimeIso(text) => text.trim_end_matches("T00:00:00").into(),
        DataRef::Bool(true) => "TRUE".into(),
        DataRef::Bool(false) => "FALSE".into(),
        DataRef::Int(value) => number(*value as f64, format).into(),
        DataRef::Float(value) => number(*value, format).into(),
        DataRef::DateTime(moment) => date(moment).into(),
        DataRef::Error(error) => error.to_string().into(),
    }
}

/// Excel keeps fifteen digits, which is why it shows 0.1 + 0.2 as 0.3.
fn general(value: f64) -> String {
    let rounded: f64 = format!("{value:.14e}").parse().unwrap_or(value);
    let is_plain = rounded == 0.0 || (1e-9..1e21).contains(&rounded.abs());
    if is_plain { rounded.to_string() } else { format!("{rounded:E}") }
}

fn number(value: f64, format: &str) -> String {
    let layout = Layout::of(format.split(';').next().unwrap_or_default());
    let laid_out = layout.filter(|_| value.abs() < 1e15).and_then(|layout| layout.apply(value));
    laid_out.unwrap_or_else(|| general(value))
}

/// A number format, such as `"$"#,##0.00`, split around its digits.
#[derive(Default)]
struct Layout {
    before: String,
    digits: String,
    after: String,
    is_percentage: bool,
}

impl Layout {
    /// Nothing for `General`, and for a format that is not understood.
    fn of(format: &str) -> Option<Self> {
        let mut layout = Self::default();
        let mut rest = format.chars();
        while let Some(symbol) = rest.next() {
            let is_past_digits = !layout.after.trim().is_empty();
            let text =
                if layout.digits.is_empty() { &mut layout.before } else { &mut layout.after };
            match symbol {
                '0' | '#' | '?' | '.' | ',' | '/' if !is_past_digits => {
                    layout.digits.push(symbol);
                }
                '"' => text.extend(rest.by_ref().take_while(|&next| next != '"')),
                '\\' => text.extend(rest.next()),
                // These pad with the character that follows them.
                '_' | '*' => drop(rest.next()),
                '[' => {
                    let tag: String = rest.by_ref().take_while(|&next| next != ']').collect();
                    text.extend(tag.strip_prefix('$').and_then(|money| money.split('-').next()));
                }
                '0' | '#' | '?' | '@' | 'E' | 'e' => return None,
                _ => {
                    layout.is_percentage |= symbol == '%';
                    text.push(symbol);
                }
            }
        }
        layout.digits.contains(['0', '#', '?']).then_some(layout)
    }

    fn apply(&self, value: f64) -> Option<String> {
        let size = value.abs() * if self.is_percentage { 100.0 } else { 1.0 };
        let (digits, after) = if self.digits.contains('/') {
            (fraction(size)?, "")
        } else {
            (self.decimal(size)?, self.after.as_str())
        };
        let sign = if value < 0.0 { "-" } else { "" };
        Some(format!("{sign}{}{digits}{after}", self.before))
    }

    fn decimal(&self, size: f64) -> Option<String> {
        let (whole, part) = self.digits.split_once('.').unwrap_or((&self.digits, ""));
        let places = u32::try_from(part.len()).ok().filter(|_| !self.digits.ends_with(','))?;
        let unit = 10_u64.checked_pow(places)?;
        // Going through fifteen digits rounds 1.005 up, as Excel does.
        let units: u64 =
            general(size * unit as f64).parse::<f64>().ok()?.round().to_string().parse().ok()?;
        let mut text = if whole.contains(',') {
            thousands(units / unit)
        } else {
            format!("{:0width$}", units / unit, width = whole.matches('0').count())
        };
        let decimals = format!("{:0width$}", units % unit, width = part.len());
        let kept = decimals.trim_end_matches('0').len().max(part.matches('0').count());
        if kept > 0 {
            text = format!("{text}.{}", &decimals[..kept]);
        }
        Some(text)
    }
}

/// `1 3/4`, if the number is a fraction with a small denominator.
fn fraction(size: f64) -> Option<String> {
    let (whole, part) = (size.trunc(), size.fract());
    let is_exact = |below: &f64| (part * below - (part * below).round()).abs() < 1e-6;
    let below = (1..1000).map(f64::from).find(is_exact).filter(|&below| below > 1.0)?;
    let fraction = format!("{}/{below}", (part * below).round());
    Some(if whole == 0.0 { fraction } else { format!("{whole} {fraction}") })
}

fn date(moment: &ExcelDateTime) -> String {
    let days = moment.as_f64();
    if !(0.0..END_OF_DATES).contains(&days) {
        return general(days);
    }
    let clock = |days: f64| {
        let seconds = (days * 86_400.0).round() as u64;
        let time = format!("{}:{:02}", seconds / 3600, seconds / 60 % 60);
        if seconds.is_multiple_of(60) { time } else { format!("{time}:{:02}", seconds % 60) }
    };
    if moment.is_duration() || days < 1.0 {
        return clock(days);
    }
    let (year, month, day, ..) = moment.to_ymd_hms_milli();
    let date = format!("{year}-{month:02}-{day:02}");
    if days.fract() == 0.0 { date } else { format!("{date} {}", clock(days.fract())) }
}

#[cfg(test)]
mod tests {
    use super::number;

    #[test]
    fn numbers_follow_their_format() {
        let cases = [
            (1984.0, "General", "1984"),
            (0.1 + 0.2, "", "0.3"),
            (1.1, "0.00", "1.10"),
            (1.005, "0.00", "1.01"),
            (2.5, "0.0#", "2.5"),
            (0.07, "0%", "7%"),
            (0.125, "0.0%", "12.5%"),
            (7.0, "000", "007"),
            (-1500.0, "\"$\"#,##0.00_);(\"$\"#,##0.00)", "-$1,500.00"),
            (20.0, "#,##0\\ [$€-407]", "20 €"),
            (1.75, "# ?/?", "1 3/4"),
            (1500.0, "0.00E+00", "1500"),
            (6.02e23, "0", "6.02E23"),
        ];
        for (value, format, text) in cases {
            assert_eq!(number(value, format), text, "{format}");
        }
    }
}
