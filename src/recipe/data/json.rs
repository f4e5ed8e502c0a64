//! JSON, laid out with each field and each item of a list on a line.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::Value;
use serde_json::ser::{Formatter, Serializer};

/// What is nested deeper than this stays on one line.
const BROKEN_LEVELS: usize = 2;

#[derive(Default)]
struct Indenter {
    depth: usize,
    /// Whether the innermost open list or object has no item yet.
    is_empty: bool,
}

impl Indenter {
    fn open(&mut self, out: &mut (impl Write + ?Sized), bracket: char) -> io::Result<()> {
        self.depth += 1;
        self.is_empty = true;
        write!(out, "{bracket}")
    }

    fn item(&mut self, out: &mut (impl Write + ?Sized), first: bool) -> io::Result<()> {
        self.is_empty = false;
        if self.depth > BROKEN_LEVELS {
            return write!(out, "{}", if first { "" } else { ", " });
        }
        write!(out, "{}\n{}", if first { "" } else { "," }, "  ".repeat(self.depth))
    }

    fn close(&mut self, out: &mut (impl Write + ?Sized), bracket: char) -> io::Result<()> {
        if self.depth <= BROKEN_LEVELS && !self.is_empty {
            write!(out, "\n{}", "  ".repeat(self.depth - 1))?;
        }
        self.depth -= 1;
        self.is_empty = false;
        write!(out, "{bracket}")
    }
}

impl Formatter for Indenter {
    fn begin_array<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.open(out, '[')
    }

    fn begin_array_value<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.item(out, first)
    }

    fn end_array<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.close(out, ']')
    }

    fn begin_object<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.open(out, '{')
    }

    fn begin_object_key<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.item(out, first)
    }

    fn begin_object_value<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(b": ")
    }

    fn end_object<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.close(out, '}')
    }
}

/// Writes the object `summary`.
pub(crate) fn write(summary: &Value, out: &mut dyn Write) -> io::Result<()> {
    let mut text = Vec::new();
    summary.serialize(&mut Serializer::with_formatter(&mut text, Indenter::default()))?;
    text.push(b'\n');
    out.write_all(&text)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    #[test]
    fn items_have_a_line_each_and_text_is_left_alone() {
        let summary = json!({"none": [], "ends": [{"a": "\":,\"", "b": [1, 2]}, {}], "n": null});
        let expected = r#"{
  "none": [],
  "ends": [
    {"a": "\":,\"", "b": [1, 2]},
    {}
  ],
  "n": null
}
"#;
        let mut text = Vec::new();
        super::write(&summary, &mut text).unwrap();
        assert_eq!(String::from_utf8(text).unwrap(), expected);
    }
}
