//! Reads a user's messages, and finds those that English must stand in for.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{self, InlineExpression};
use fluent_syntax::parser::{self, ParserError};

use super::messages::{ENGLISH, ENGLISH_FILE, FUNCTIONS, Messages, SPELLED, argument_and_form};
use super::wording::Wording;
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::words::{bytes, grouped};

/// Fluent's parser calls itself for each bracket, so their depth must be bounded.
const DEEPEST: usize = 40;
/// Fluent's plural rules fail on a number with many more digits than this.
const MOST_DIGITS: usize = 15;
/// Where more messages than this are missing, those of one kind are listed together.
const MOST_LISTED: usize = 40;

/// An English message, which each language must have.
struct Model {
    name: &'static str,
    /// The variables that it has, and those that its comments name.
    arguments: BTreeSet<&'static str>,
}

fn variables(text: &'static str) -> impl Iterator<Item = &'static str> {
    let after_signs = text.split('$').skip(1);
    after_signs.filter_map(|rest| rest.split(|it: char| !it.is_ascii_alphanumeric()).next())
}

/// The English messages in their order.
static MODELS: LazyLock<Vec<Model>> = LazyLock::new(|| {
    let english = parser::parse(ENGLISH_FILE).expect("a built-in file is valid");
    let (mut models, mut group) = (Vec::new(), Vec::new());
    for entry in english.body {
        match entry {
            ast::Entry::GroupComment(comment) => group = comment.content,
            ast::Entry::Message(ast::Message { id, comment, .. }) => {
                let comments = comment.iter().flat_map(|it| &it.content).chain(&group);
                let mut arguments: BTreeSet<_> =
                    comments.flat_map(|line| variables(line)).collect();
                ENGLISH.visit_all(id.name, &mut |expression| {
                    if let InlineExpression::VariableReference { id } = expression {
                        arguments.insert(argument_and_form(id.name).0);
                    }
                });
                models.push(Model { name: id.name, arguments });
            }
            _ => {}
        }
    }
    models
});

/// The messages of a user's file.
pub(super) struct OwnLanguage {
    /// The file's name, without its folder.
    pub(super) name: String,
    pub(super) text: String,
    pub(super) messages: Messages,
    pub(super) warning: Option<String>,
}

fn at_line(line: usize, problem: impl std::fmt::Display) -> Error {
    Error::request(format!("line {line}: {problem}"))
}

/// Refuses what Fluent itself could not survive.
fn check_safety(text: &str) -> Result<()> {
    if text.len() as u64 > limits::MESSAGE_BYTES {
        return Err(Error::request(format!(
            "the limit for messages is {}",
            bytes(limits::MESSAGE_BYTES)
        )));
    }
    let (mut braces, mut brackets) = (0_usize, 0_usize);
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.starts_with('#')) {
        if line.split(|it: char| !it.is_ascii_digit()).any(|digits| digits.len() > MOST_DIGITS) {
            return Err(at_line(number, format!("the limit is {MOST_DIGITS} digits in a number")));
        }
        // Fluent's parser would cut a letter in two as it quotes such a code.
        let mut codes = line.split('\\').skip(1).filter(|rest| rest.starts_with(['u', 'U']));
        let is_short = |code: &str| {
            let length = if code.starts_with('u') { 4 } else { 6 };
            code[1..].bytes().take(length).filter(u8::is_ascii_hexdigit).count() < length
        };
        if codes.any(is_short) {
            return Err(at_line(number, "write 4 hexadecimal digits after \\u, or 6 after \\U"));
        }
        for sign in line.chars() {
            match sign {
                '{' => braces += 1,
                '}' => braces = braces.saturating_sub(1),
                '(' => brackets += 1,
                ')' => brackets = brackets.saturating_sub(1),
                _ => {}
            }
            // Outside braces, a round bracket is only text.
            brackets *= usize::from(braces > 0);
            if braces + brackets > DEEPEST {
                return Err(at_line(number, format!("the limit is {DEEPEST} open brackets")));
            }
        }
    }
    Ok(())
}

fn syntax_error(text: &str, error: &ParserError) -> Error {
    // A brace that is left open is noticed only where the next message begins.
    let entry = error.slice.clone().and_then(|slice| text.get(..slice.end));
    let end = error.pos.start.min(entry.unwrap_or(text).trim_end().len());
    let line = 1 + text.bytes().take(end).filter(|byte| *byte == b'\n').count();
    at_line(line, format!("this is not Fluent's syntax: {}", error.kind))
}

/// What is wrong with the message that stands for `model`, if anything is.
fn fault(messages: &Messages, model: &Model, defined: &BTreeSet<String>) -> Option<String> {
    let mut faults = Vec::new();
    messages.visit_all(model.name, &mut |expression| {
        let unknown = |name: String| (!defined.contains(&name)).then_some(name);
        faults.extend(match expression {
            InlineExpression::VariableReference { id } => {
                let (argument, form) = argument_and_form(id.name);
                let has_form = form.is_none_or(|form| defined.contains(&format!(".{form}")));
                (!model.arguments.contains(argument) || !has_form).then(|| format!("${}", id.name))
            }
            InlineExpression::MessageReference { id, .. } => unknown(id.name.to_owned()),
            InlineExpression::TermReference { id, .. } => unknown(format!("-{}", id.name)),
            InlineExpression::FunctionReference { id, .. } => unknown(format!("{}()", id.name)),
            _ => None,
        });
    });
    if let Some(unknown) = faults.first() {
        return Some(format!("there is no {unknown}"));
    }
    let trial: Vec<_> = model.arguments.iter().map(|name| (*name, Wording::Count(2))).collect();
    match messages.own(model.name, &trial) {
        None => Some("it gives no text".to_owned()),
        Some(text) if !Messages::accepts(model.name, &text) => {
            Some(format!("`{text}` will not do"))
        }
        Some(_) => None,
    }
}

/// All that a message in `resource` may refer to: `message`, `-term`, `.form` and `FUNCTION()`.
fn defined_names(resource: &FluentResource) -> BTreeSet<String> {
    let mut names: BTreeSet<String> = FUNCTIONS.map(|(name, _)| format!("{name}()")).into();
    // A form that only English has is still a form.
    let english = ENGLISH_FILE.lines().filter_map(|line| line.trim().split_once(" = "));
    names.extend(english.map(|(name, _)| name.to_owned()).filter(|name| name.starts_with('.')));
    names.insert(format!(".{}", SPELLED.0));
    for entry in resource.entries() {
        match entry {
            ast::Entry::Message(message) => {
                names.insert(message.id.name.to_owned());
                names.extend(message.attributes.iter().map(|form| format!(".{}", form.id.name)));
            }
            ast::Entry::Term(term) => drop(names.insert(format!("-{}", term.id.name))),
            _ => {}
        }
    }
    names
}

/// The names of the `missing`, with `title-*` for all the titles if the list is long.
fn listed(missing: &[&str]) -> String {
    let kind = |name: &str| name.split('-').next().unwrap_or_default().to_owned();
    let partly_there: BTreeSet<String> =
        MODELS.iter().filter(|it| !missing.contains(&it.name)).map(|it| kind(it.name)).collect();
    let mut names = Vec::new();
    for name in missing {
        let is_named = missing.len() <= MOST_LISTED || partly_there.contains(&kind(name));
        let name = if is_named { (*name).to_owned() } else { format!("{}-*", kind(name)) };
        if !names.contains(&name) {
            names.push(name);
        }
    }
    names.join(", ")
}

impl OwnLanguage {
    pub(super) fn read(path: &str, text: &str) -> Result<Self> {
        let name = path.rsplit(['/', '\\']).next().unwrap_or(path).replace(char::is_control, " ");
        let text = &text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        check_safety(text)?;
        let resource = FluentResource::try_new(text.to_owned())
            .map_err(|(_, errors)| syntax_error(text, &errors[0]))?;
        let defined = defined_names(&resource);
        let messages = Messages::new(resource);
        let (present, missing): (Vec<&Model>, Vec<&Model>) =
            MODELS.iter().partition(|model| messages.has(model.name));
        let faults =
            present.iter().filter_map(|it| Some((it.name, fault(&messages, it, &defined)?)));
        let faults: Vec<(&str, String)> = faults.collect();

        let mut lists = Vec::new();
        if !faults.is_empty() {
            let each: Vec<_> = faults.iter().map(|(name, why)| format!("{name} ({why})")).collect();
            lists.push(format!("{} wrong: {}", grouped(each.len() as u64), each.join(", ")));
        }
        if !missing.is_empty() {
            let names: Vec<&str> = missing.iter().map(|model| model.name).collect();
            lists.push(format!("{} missing: {}", grouped(names.len() as u64), listed(&names)));
        }
        let warning = (!lists.is_empty())
            .then(|| format!("{name}: English stands in for some messages; {}", lists.join("; ")));
        let messages = messages.without(faults.into_iter().map(|(name, _)| name));
        Ok(Self { name, text: text.to_owned(), messages, warning })
    }
}
