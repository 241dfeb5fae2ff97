//! Reads an OpenDocument spreadsheet, whose cells hold the very text that they show.
//!
//! calamine's reader is not used: it expands every repeated cell before it can be counted.

use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::error::SheetError;
use super::table::{Sheet, Tables};
use crate::base::diagnostic::Result;

pub(super) const MEDIA_TYPE: &[u8] = b"application/vnd.oasis.opendocument.spreadsheet";

pub(super) fn read(content: &[u8]) -> Result<Vec<Sheet>> {
    // A password leaves the archive readable, and scrambles the parts inside it.
    let content = std::str::from_utf8(content).map_err(|_| SheetError::OldOrLocked)?;
    let mut xml = Reader::from_str(content);
    xml.config_mut().expand_empty_elements = true;
    let (mut tables, mut sheets) = (Tables::default(), Vec::new());
    let (mut name, mut line) = (String::new(), 1_usize);
    loop {
        match next(&mut xml)? {
            Event::Start(tag) if tag.local_name().as_ref() == "table" => {
                (name, line) = (attribute(&tag, "name").unwrap_or_default(), 1);
            }
            Event::Start(tag) if tag.local_name().as_ref() == "table-row" => {
                let end = line.saturating_add(repeats(&tag, "number-rows-repeated"));
                let runs = row(&mut xml)?;
                for line in (line..end).take_while(|_| !runs.is_empty()) {
                    for run in &runs {
                        run.columns.clone().try_for_each(|at| tables.put(line, at, &run.text))?;
                    }
                }
                line = end;
            }
            Event::End(tag) if tag.local_name().as_ref() == "table" => {
                sheets.extend(Some(tables.take(&name)).filter(|sheet| !sheet.rows.is_empty()));
                name.clear();
            }
            Event::End(tag) if tag.local_name().as_ref() == "spreadsheet" => return Ok(sheets),
            _ => {}
        }
    }
}

/// Neighbouring cells with the same text, which is not blank.
struct Run {
    columns: std::ops::Range<usize>,
    text: String,
}

fn row(xml: &mut Reader<&[u8]>) -> Result<Vec<Run>, SheetError> {
    let (mut runs, mut column) = (Vec::new(), 0_usize);
    while let event = next(xml)?
        && !matches!(event, Event::End(_))
    {
        if let Event::Start(tag) = event {
            let columns = column..column.saturating_add(repeats(&tag, "number-columns-repeated"));
            column = columns.end;
            let text = cell(xml)?;
            if !text.trim().is_empty() && !columns.is_empty() {
                runs.push(Run { columns, text });
            }
        }
    }
    Ok(runs)
}

/// The paragraphs of a cell, without the comments and drawings that are attached to it.
fn cell(xml: &mut Reader<&[u8]>) -> Result<String, SheetError> {
    let (mut text, mut depth) = (String::new(), 0_usize);
    loop {
        match next(xml)? {
            Event::Start(tag) if depth == 0 && tag.local_name().as_ref() != "p" => {
                xml.read_to_end(tag.name()).map_err(SheetError::damaged)?;
            }
            Event::Start(tag) => {
                depth += 1;
                match tag.local_name().as_ref() {
                    "p" | "line-break" => text.push('\n'),
                    "s" | "tab" => text.push(' '),
                    _ => {}
                }
            }
            Event::End(_) if depth == 0 => return Ok(text),
            Event::End(_) => depth -= 1,
            Event::Text(piece) if depth > 0 => text.push_str(&piece.xml10_content()),
            Event::GeneralRef(entity) => {
                text.extend(entity.resolve_char_ref().map_err(SheetError::damaged)?);
                text.extend(resolve_xml_entity(&entity.xml10_content()));
            }
            _ => {}
        }
    }
}

fn next<'a>(xml: &mut Reader<&'a [u8]>) -> Result<Event<'a>, SheetError> {
    match xml.read_event().map_err(SheetError::damaged)? {
        Event::Eof => Err(SheetError::damaged("it ends too soon")),
        event => Ok(event),
    }
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let mut attributes = tag.attributes();
    let mut readable = attributes.with_checks(false).map_while(Result::ok);
    let found = readable.find(|attribute| attribute.key.local_name().as_ref() == name)?;
    Some(found.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
}

fn repeats(tag: &BytesStart, name: &str) -> usize {
    attribute(tag, name).and_then(|count| count.parse().ok()).unwrap_or(1)
}
