//! Turns the value in an Excel cell into the text that the spreadsheet shows for it.

use std::borrow::Cow;
use std::collections::HashMap;

use calamine::DataRef;
use ssfmt::{DateSystem, FormatOptions, NumberFormat, Section};

/// Excel's own limit on the length of a number format.
const LONGEST_FORMAT: usize = 255;
/// ssfmt holds digits in 64 bits, and shows wrong ones for numbers much larger than this.
const LARGEST: f64 = 1e15;

/// The number formats of one workbook, each parsed once.
pub(super) struct Formats {
    parsed: HashMap<String, Option<NumberFormat>>,
    options: FormatOptions,
}

impl Formats {
    pub fn new(counts_from_1904: bool) -> Self {
        let date_system =
            if counts_from_1904 { DateSystem::Date1904 } else { DateSystem::Date1900 };
        let options = FormatOptions { date_system, ..FormatOptions::default() };
        Self { parsed: HashMap::new(), options }
    }

    pub fn shown<'a>(&mut self, value: &'a DataRef, code: &str) -> Cow<'a, str> {
        match value {
            DataRef::Empty => "".into(),
            DataRef::SharedString(text) => (*text).into(),
            DataRef::String(text) | DataRef::DurationIso(text) => text.into(),
            DataRef::DateTimeIso(text) => text.trim_end_matches("T00:00:00").into(),
            DataRef::Bool(true) => "TRUE".into(),
            DataRef::Bool(false) => "FALSE".into(),
            DataRef::Int(value) => self.number(*value as f64, code).into(),
            DataRef::Float(value) => self.number(*value, code).into(),
            DataRef::DateTime(moment) => self.number(moment.as_f64(), code).into(),
            DataRef::Error(error) => error.to_string().into(),
        }
    }

    fn number(&mut self, value: f64, code: &str) -> String {
        let code = match code {
            // Excel shows these two in the order of the machine that it runs on, so ISO 8601 stands in.
            "mm-dd-yy" => "yyyy-mm-dd",
            "m/d/yy h:mm" => "yyyy-mm-dd h:mm",
            "" | "General" | "@" => return general(value),
            _ if code.len() > LONGEST_FORMAT || value.abs() >= LARGEST => return general(value),
            _ => code,
        };
        let format = self.parsed.entry(code.into()).or_insert_with(|| parse(code));
        let text = format.as_ref().and_then(|format| format.try_format(value, &self.options).ok());
        text.unwrap_or_else(|| general(value))
    }
}

/// ssfmt panics on some formats that end in `]General`, and on a time with ten decimals.
fn parse(code: &str) -> Option<NumberFormat> {
    if code.contains(']') && code.trim_end().to_ascii_lowercase().ends_with("general") {
        return None;
    }
    let has_long_time = |format: &NumberFormat| {
        code.contains("0000000000") && format.sections().iter().any(Section::has_date_parts)
    };
    NumberFormat::parse(code).ok().filter(|format| !has_long_time(format))
}

/// Excel keeps fifteen digits, which is why it shows 0.1 + 0.2 as 0.3. ssfmt would cut an ISBN to six.
fn general(value: f64) -> String {
    let rounded: f64 = format!("{value:.14e}").parse().unwrap_or(value);
    let is_plain = rounded == 0.0 || (1e-9..1e21).contains(&rounded.abs());
    if is_plain { rounded.to_string() } else { format!("{rounded:E}") }
}

#[cfg(test)]
mod tests {
    use super::Formats;

    #[test]
    fn numbers_follow_their_format() {
        let cases = [
            (1984.0, "General", "1984"),
            (0.1 + 0.2, "", "0.3"),
            (1.1, "0.00", "1.10"),
            (9_780_306_406_157.0, "General", "9780306406157"),
            (25404.0, "mmm-yy", "Jul-69"),
            (2.5, "0.0#", "2.5"),
            (0.07, "0%", "7%"),
            (0.125, "0.0%", "12.5%"),
            (7.0, "]General", "7"),
            (0.5, "s.00000000000", "0.5"),
            (7.0, "000", "007"),
            (-1500.0, "\"$\"#,##0.00_);(\"$\"#,##0.00)", "($1,500.00)"),
            (20.0, "#,##0\\ [$€-407]", "20 €"),
            (1.75, "# ?/?", "1 3/4"),
            (1500.0, "0.00E+00", "1.50E+03"),
            (6.02e23, "0", "6.02E23"),
        ];
        for (value, format, text) in cases {
            assert_eq!(Formats::new(false).number(value, format), text, "{format}");
        }
    }
}
