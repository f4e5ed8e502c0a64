//! The messages of one language, and the text that they give a [`Wording`].

use std::borrow::Cow;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::types::{FluentNumber, FluentNumberOptions, FluentNumberType};
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::{self, Expression, InlineExpression, Pattern, PatternElement};
use rustc_hash::FxHashSet;
use unic_langid::LanguageIdentifier;

use super::numbers::{Digits, MARK};
use super::wording::Wording;
use crate::base::words::capitalised;

pub(super) const ENGLISH_FILE: &str = include_str!("../../../assets/messages/en.ftl");
pub(super) const GERMAN_FILE: &str = include_str!("../../../assets/messages/de.ftl");
pub(super) static ENGLISH: LazyLock<Messages> = LazyLock::new(|| Messages::built_in(ENGLISH_FILE));
pub(super) static GERMAN: LazyLock<Messages> = LazyLock::new(|| Messages::built_in(GERMAN_FILE));

type FluentFunction = for<'a> fn(&[FluentValue<'a>], &FluentArgs) -> FluentValue<'a>;
pub(super) const FUNCTIONS: [(&str, FluentFunction); 2] =
    [("CAPITAL", capital), ("NUMBER", number)];

/// The messages that are settings, and must be read back.
const TAG: &str = "language-tag";
const GROUPS: &str = "number-groups";
const LEAST_GROUPED: &str = "number-least-grouped";
/// Messages within messages multiply, so a translation that comes out longer is given up.
const LONGEST_TEXT: usize = 20_000;
/// Fluent's numbers are floats, which hold whole numbers up to this.
const LARGEST_EXACT: u128 = 1 << 53;
/// The form of a count that is spelled out, and the message that spells it.
pub(super) const SPELLED: (&str, &str) = ("word", "number-word");

pub(super) struct Messages {
    bundle: FluentBundle<FluentResource>,
    digits: Digits,
    /// Those that it has, but that cannot be used.
    faulty: FxHashSet<&'static str>,
}

fn marked_number<M>(value: &FluentValue, _: &M) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    Some(format!("{MARK}{}{MARK}", number.as_string()))
}

fn capital<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    match arguments {
        [FluentValue::String(text)] => capitalised(text).into(),
        [other] => other.clone(),
        _ => FluentValue::Error,
    }
}

/// Of the options of Fluent's `NUMBER`, it takes the one that changes a plural.
fn number<'a>(arguments: &[FluentValue<'a>], options: &FluentArgs) -> FluentValue<'a> {
    match (arguments, options.get("type")) {
        ([FluentValue::Number(number)], Some(FluentValue::String(kind))) => {
            let mut number = number.clone();
            number.options.r#type = FluentNumberType::from(kind.as_ref());
            number.into()
        }
        ([any], _) => any.clone(),
        _ => FluentValue::Error,
    }
}

/// A long message may take several lines of its file. The layout decides where a picture's break.
fn on_one_line(text: &str) -> Cow<'_, str> {
    let is_odd = |letter: char| letter.is_control() || letter == MARK;
    if text.contains(is_odd) { text.replace(is_odd, " ").into() } else { text.into() }
}

/// The lengths of the groups of digits in `text`, if it is some.
fn lengths(text: &str) -> Option<Vec<usize>> {
    text.split(' ').map(|length| length.parse().ok().filter(|length| *length > 0)).collect()
}

/// The language that `resource` says it is in. It must be known before any message can be formatted.
fn tag_of(resource: &FluentResource) -> Option<LanguageIdentifier> {
    let values = resource.entries().filter_map(|entry| match entry {
        ast::Entry::Message(message) if message.id.name == TAG => message.value.as_ref(),
        _ => None,
    });
    match &values.last()?.elements[..] {
        [PatternElement::TextElement { value }] => value.parse().ok(),
        _ => None,
    }
}

impl Messages {
    fn built_in(file: &str) -> Self {
        let resource = FluentResource::try_new(file.to_owned()).expect("a built-in file is valid");
        Self::new(resource).without([])
    }

    /// It groups no digits until [`Self::without`] has said which messages hold.
    pub(super) fn new(resource: FluentResource) -> Self {
        let tag = tag_of(&resource).or_else(|| "en".parse().ok());
        let mut bundle = FluentBundle::new_concurrent(Vec::from_iter(tag));
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(marked_number));
        bundle.set_transform(Some(on_one_line));
        for (name, function) in FUNCTIONS {
            bundle.add_function(name, function).expect("the bundle is empty");
        }
        bundle.add_resource_overriding(resource);
        Self { bundle, digits: Digits::default(), faulty: FxHashSet::default() }
    }

    /// The same, with English in place of the `faulty` messages.
    pub(super) fn without(mut self, faulty: impl IntoIterator<Item = &'static str>) -> Self {
        self.faulty.extend(faulty);
        let setting = |name| self.message(name, &[], None);
        self.digits = Digits {
            // No line may break within a number.
            separator: setting("number-separator").replace(' ', "\u{a0}"),
            decimal_point: setting("number-decimal-point"),
            groups: lengths(&setting(GROUPS)).unwrap_or_default(),
            least_grouped: setting(LEAST_GROUPED).parse().unwrap_or_default(),
        };
        self
    }

    /// Whether `text` will do for the message `name`. Only a setting can be wrong.
    pub(super) fn accepts(name: &str, text: &str) -> bool {
        match name {
            TAG => text.parse::<LanguageIdentifier>().is_ok(),
            GROUPS => lengths(text).is_some(),
            LEAST_GROUPED => text.parse::<usize>().is_ok(),
            _ => true,
        }
    }

    pub(super) fn tag(&self) -> String {
        self.bundle.locales[0].to_string()
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.bundle.has_message(name)
    }

    /// The attribute `form` of the message `name`, or its value if it has no such form.
    fn pattern(&self, name: &str, form: Option<&str>) -> Option<&Pattern<&str>> {
        let message = self.bundle.get_message(name)?;
        let attribute = form.and_then(|form| message.get_attribute(form));
        attribute.map(|attribute| attribute.value()).or(message.value())
    }

    /// Shows `see` each expression in `pattern`, and in the messages that it refers to.
    fn visit<'a>(
        &'a self,
        pattern: &'a Pattern<&'a str>,
        see: &mut impl FnMut(&'a InlineExpression<&'a str>),
    ) {
        let (mut patterns, mut followed) = (vec![pattern], Vec::new());
        let (mut expressions, mut inlines) = (Vec::new(), Vec::new());
        loop {
            if let Some(pattern) = patterns.pop() {
                expressions.extend(pattern.elements.iter().filter_map(|element| match element {
                    PatternElement::Placeable { expression } => Some(expression),
                    PatternElement::TextElement { .. } => None,
                }));
            } else if let Some(expression) = expressions.pop() {
                let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) =
                    expression;
                inlines.push(inline);
                if let Expression::Select { variants, .. } = expression {
                    patterns.extend(variants.iter().map(|variant| &variant.value));
                }
            } else if let Some(inline) = inlines.pop() {
                see(inline);
                match inline {
                    InlineExpression::Placeable { expression } => expressions.push(expression),
                    InlineExpression::FunctionReference { arguments, .. } => {
                        inlines.extend(&arguments.positional);
                    }
                    InlineExpression::MessageReference { id, attribute }
                        if !followed.contains(&inline) =>
                    {
                        followed.push(inline);
                        patterns
                            .extend(self.pattern(id.name, attribute.as_ref().map(|it| it.name)));
                    }
                    _ => {}
                }
            } else {
                return;
            }
        }
    }

    /// The same for the message `name` and all its forms.
    pub(super) fn visit_all<'a>(
        &'a self,
        name: &str,
        see: &mut impl FnMut(&'a InlineExpression<&'a str>),
    ) {
        let Some(message) = self.bundle.get_message(name) else { return };
        let forms = message.attributes().map(|form| form.value());
        message.value().into_iter().chain(forms).for_each(|pattern| self.visit(pattern, see));
    }

    /// The message `name` as `owner` has it, with its arguments in this language.
    fn formatted(
        &self,
        owner: &Self,
        name: &str,
        arguments: &[(&str, Wording)],
        form: Option<&str>,
    ) -> Option<String> {
        let pattern = owner.pattern(name, form).filter(|_| !owner.faulty.contains(name))?;
        let mut values = FluentArgs::new();
        owner.visit(pattern, &mut |expression| {
            let InlineExpression::VariableReference { id } = expression else { return };
            let (argument, form) = argument_and_form(id.name);
            if let (None, Some((_, wording))) =
                (values.get(id.name), arguments.iter().find(|(name, _)| *name == argument))
            {
                values.set(id.name, self.value(wording, form));
            }
        });
        let mut errors = Vec::new();
        let text = owner.bundle.format_pattern(pattern, Some(&values), &mut errors);
        let fits = text.len() <= LONGEST_TEXT || std::ptr::eq(owner, &*ENGLISH);
        (errors.is_empty() && fits).then(|| self.digits.written_out(&text))
    }

    /// The message `name`, unless English must stand in for it.
    pub(super) fn own(&self, name: &str, arguments: &[(&str, Wording)]) -> Option<String> {
        self.formatted(self, name, arguments, None)
    }

    fn message(&self, name: &str, arguments: &[(&str, Wording)], form: Option<&str>) -> String {
        let text = self.formatted(self, name, arguments, form);
        text.or_else(|| self.formatted(&ENGLISH, name, arguments, form))
            .unwrap_or_else(|| format!("{{{name}}}"))
    }

    fn value(&self, wording: &Wording, form: Option<&str>) -> FluentValue<'static> {
        match *wording {
            Wording::Count(count)
                if form != Some(SPELLED.0) && count.unsigned_abs() <= LARGEST_EXACT =>
            {
                count.into()
            }
            Wording::Tenths(tenths) => {
                let options =
                    FluentNumberOptions { minimum_fraction_digits: Some(1), ..Default::default() };
                FluentNumber::new(tenths as f64 / 10.0, options).into()
            }
            _ => self.say(wording, form).into(),
        }
    }

    /// The text of `wording`, in its `form` if it has one.
    pub(super) fn say(&self, wording: &Wording, form: Option<&str>) -> String {
        match wording {
            Wording::Message(name, arguments) => self.message(name, arguments, form),
            Wording::Count(_) if form == Some(SPELLED.0) => {
                self.message(SPELLED.1, &[("count", wording.clone())], None)
            }
            Wording::Count(count) => self.digits.number(&count.to_string()),
            Wording::Tenths(tenths) => self.digits.number(&format!("{:.1}", *tenths as f64 / 10.0)),
            Wording::Text(text) => text.replace(MARK, ""),
            Wording::Formula(parts) => parts.iter().map(|part| self.say(part, None)).collect(),
            Wording::List(items, joint) => {
                let each = items.iter().map(|item| self.say(item, form)).enumerate();
                let joined = each.reduce(|(_, first), (index, next)| {
                    let arguments =
                        [("first", Wording::Text(first)), ("next", Wording::Text(next))];
                    (index, self.message(joint.message(index + 1 == items.len()), &arguments, None))
                });
                joined.unwrap_or_default().1
            }
        }
    }
}

/// `piece-plural` is the argument `piece` in its form `plural`.
pub(super) fn argument_and_form(variable: &str) -> (&str, Option<&str>) {
    variable.split_once('-').map_or((variable, None), |(argument, form)| (argument, Some(form)))
}
