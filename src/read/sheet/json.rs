//! Reads a JSON list with `serde_json`, an item at a time, so that a long list takes no memory.
//!
//! The values stay raw, since a raw value shows its line, and keeps digits that an `f64` would round.

use std::collections::BTreeMap;
use std::iter;

use serde::Deserialize;
use serde_json::Deserializer;
use serde_json::value::RawValue;

use super::lines::{TextLines, clean};
use super::row::{Row, fault, quoted};
use crate::base::error::Result;

/// How deep lists and objects are followed into one another.
const DEEPEST: usize = 16;
/// How many keys of a record are columns.
const MOST_KEYS: usize = 1_000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum JsonKind {
    Scalar,
    List,
    Object,
}

fn kind(value: &RawValue) -> JsonKind {
    match value.get().as_bytes().first() {
        Some(b'[') => JsonKind::List,
        Some(b'{') => JsonKind::Object,
        _ => JsonKind::Scalar,
    }
}

/// The members of the object in `text`. Anything else has none.
fn members(text: &str) -> BTreeMap<String, &RawValue> {
    serde_json::from_str(text).unwrap_or_default()
}

/// The lists in `text` by name, if it is a JSON object.
pub(super) fn lists(text: &str) -> BTreeMap<String, &RawValue> {
    let mut lists = members(text);
    lists.retain(|_, value| kind(value) == JsonKind::List);
    lists
}

/// The members of every object in `value`, however nested, in the file's order.
fn all_members(value: &RawValue, depth: usize) -> Vec<(String, &RawValue)> {
    let inside = |inner| all_members(inner, depth + 1);
    let mut all: Vec<_> = match kind(value) {
        JsonKind::Object if depth < DEEPEST => members(value.get())
            .into_iter()
            .flat_map(|(key, inner)| iter::once((key, inner)).chain(inside(inner)))
            .collect(),
        JsonKind::List if depth < DEEPEST => JsonItems(value.get()).flat_map(inside).collect(),
        _ => Vec::new(),
    };
    all.sort_by_key(|(_, value)| value.get().as_ptr());
    all
}

/// The items of a list that is valid JSON. Collecting them would take more memory than the file.
#[derive(Clone)]
struct JsonItems<'a>(&'a str);

impl<'a> Iterator for JsonItems<'a> {
    type Item = &'a RawValue;

    fn next(&mut self) -> Option<&'a RawValue> {
        let text = self.0.trim_start().strip_prefix(['[', ','])?.trim_start();
        let item = <&RawValue>::deserialize(&mut Deserializer::from_str(text)).ok()?;
        self.0 = &text[item.get().len()..];
        Some(item)
    }
}

/// The rows that are still to be read from a list of numbers, of tuples or of records.
#[derive(Clone)]
pub(super) struct JsonRows<'a> {
    /// The lists that are open, outermost first.
    open: Vec<JsonItems<'a>>,
    /// How many lists are around a row.
    depth: usize,
    /// Whether another list of rows may begin. Two flat lists are not joined, since they may be x and y.
    may_open: bool,
    /// What the first row is, and so what each must be.
    kind: JsonKind,
    /// The keys of the first row, if it is a record.
    pub(super) keys: Vec<String>,
    /// The text from the last row on, which serves to count lines.
    lines: TextLines<'a>,
}

impl<'a> JsonRows<'a> {
    /// The rows of the valid JSON list that `lines` hold.
    pub(super) fn new(lines: TextLines<'a>) -> Self {
        let list = JsonItems(lines.rest);
        let (mut items, mut depth) = (list.clone(), 1);
        let mut first = items.next();
        // Lists that only wrap the rows are passed through, as in `[[1, 8, 5]]`.
        while let Some(inner) = first.filter(|first| is_wrapper(first, items.next()))
            && depth < DEEPEST
        {
            (items, depth) = (JsonItems(inner.get()), depth + 1);
            first = items.next();
        }
        let members = first.map(|first| all_members(first, 0)).unwrap_or_default();
        let keys = members.into_iter().take(MOST_KEYS).map(|(key, _)| key).collect();
        let kind = first.map_or(JsonKind::Scalar, kind);
        Self { open: vec![list], depth, may_open: true, kind, keys, lines }
    }

    pub(super) fn is_flat(&self) -> bool {
        self.kind == JsonKind::Scalar
    }

    /// The next row. After a flat list, a note with no digit in it is passed over.
    pub(super) fn next_row(&mut self) -> Result<Option<Row<'a>>> {
        while let Some(list) = self.open.last_mut() {
            let Some(item) = list.next() else {
                self.open.pop();
                self.may_open = !self.is_flat();
                continue;
            };
            let line = self.lines.advance_to(item.get());
            let is_row = self.open.len() == self.depth;
            if is_row && let Some(fields) = self.fields(item) {
                return Ok(Some(Row { line, fields }));
            } else if !is_row && self.may_open && kind(item) == JsonKind::List {
                self.open.push(JsonItems(item.get()));
            } else if is_row || !self.is_flat() || item.get().contains(char::is_numeric) {
                let cause = "does not fit the list; give only squares, only pairs or only records";
                return Err(fault(line, format!("{} {cause}", quoted(item.get()))));
            }
        }
        Ok(None)
    }

    /// The fields of `item`, if it is a row like the first.
    fn fields(&self, item: &'a RawValue) -> Option<Vec<&'a str>> {
        let scalar =
            |value: &'a RawValue| (kind(value) == JsonKind::Scalar).then(|| clean(value.get()));
        match self.kind {
            expected if kind(item) != expected => None,
            JsonKind::Scalar => Some(vec![scalar(item)?]),
            JsonKind::List => JsonItems(item.get()).map(scalar).collect(),
            JsonKind::Object => {
                let mut fields = vec![""; self.keys.len()];
                for (key, value) in all_members(item, 0) {
                    if let Some(column) = self.keys.iter().position(|known| *known == key) {
                        fields[column] = scalar(value).unwrap_or(fields[column]);
                    }
                }
                Some(fields)
            }
        }
    }
}

/// Whether `item` is a list of rows and not itself a row, judging by the `next` item too.
fn is_wrapper(item: &RawValue, next: Option<&RawValue>) -> bool {
    let is_nested = |value: &RawValue| kind(value) != JsonKind::Scalar;
    let items = || JsonItems(item.get());
    let is_tuple = next.is_some_and(is_nested) || items().take(3).count() == 2;
    kind(item) == JsonKind::List && (items().next().is_some_and(is_nested) || !is_tuple)
}
