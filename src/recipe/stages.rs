//! The library's ways into a recipe, and from a recipe or a subject to its outputs.

use std::io::Write;
use std::ops::ControlFlow;

use super::catalogue::Entry;
use super::document::Document;
use super::given::Recipe;
use super::output::{Figure, Format, Receipt};
use super::plan::Plan;
use super::settings::Settings;
use super::{catalogue, data, picture};
use crate::base::error::{Error, Result};
use crate::base::monitor::Monitor;
use crate::compute::Subject;
use crate::figure::Style;

impl Recipe {
    /// The OEIS entry `a_number`, such as `"A333714"`.
    ///
    /// # Errors
    /// If hoofprint does not know the entry.
    pub fn sequence(a_number: &str) -> Result<Self> {
        Ok(Self::from_source(&catalogue::find(a_number)?.id))
    }

    /// Reads a recipe whose keys are the command's long flags. `output` and `format` have no
    /// effect. If it names files, [`Self::open`] follows them.
    ///
    /// ```
    /// use hoofprint::{Format, Recipe};
    ///
    /// let mut terms = Vec::new();
    /// Recipe::from_toml("piece = 'king'\nmax-steps = 2")?.write(Format::BFile, &mut terms)?;
    /// assert_eq!(terms, b"1 1\n2 2\n3 3\n");
    /// # Ok::<(), hoofprint::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the text is not TOML, or a key or a value is wrong. The message gives the line.
    pub fn from_toml(text: &str) -> Result<Self> {
        let document = Document::parse(text)?;
        Ok(document.recipe(&document.root, &["output", "format"])?.0)
    }

    /// Reads the recipe out of a picture that hoofprint made.
    ///
    /// ```
    /// use hoofprint::{Figure, Format, Monitor, Recipe, Rule, Style, Walk};
    ///
    /// let walk = Walk::new(&Rule::new().start(8))?;
    /// let mut svg = Vec::new();
    /// Figure::new(walk.clone(), &Style::new())?.write(Format::Svg, &mut svg)?;
    ///
    /// let again = Recipe::from_picture(&svg)?.compute(&Monitor::new())?;
    /// assert!(again.walk().unwrap().squares().eq(walk.squares()));
    /// # Ok::<(), hoofprint::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the bytes are no picture, or it holds no recipe that this version reads.
    pub fn from_picture(bytes: &[u8]) -> Result<Self> {
        picture::recipe(bytes)?.ok_or_else(|| Error::request("it is text, not a picture"))
    }

    /// Computes what the recipe asks for. With [`Self::style`], a [`Figure`](crate::Figure) can
    /// then be made of it.
    ///
    /// # Errors
    /// If the recipe is wrong or past a limit, or `monitor` stops the work.
    pub fn compute(&self, monitor: &Monitor) -> Result<Subject> {
        Ok(self.compute_with_warnings(monitor)?.0)
    }

    /// The same as [`Self::compute`], with warnings about how a trace was read.
    ///
    /// # Errors
    /// As for [`Self::compute`].
    pub fn compute_with_warnings(&self, monitor: &Monitor) -> Result<(Subject, Vec<String>)> {
        self.plan()?.compute(monitor)
    }

    /// Whether the subject of this recipe serves for `other` too, so that only its style differs. It
    /// computes nothing, and says no if either recipe is wrong.
    ///
    /// ```
    /// let recipe = hoofprint::Recipe::sequence("A316667")?;
    /// assert!(recipe.computes_like(&recipe.clone().option("theme", "light")?));
    /// assert!(!recipe.computes_like(&recipe.clone().option("start", "2")?));
    /// # Ok::<(), hoofprint::Error>(())
    /// ```
    pub fn computes_like(&self, other: &Self) -> bool {
        self.plan().is_ok_and(|own| other.plan().is_ok_and(|other| own.computes_like(&other)))
    }

    /// Checks the recipe without computing it, and tells what is allowed but may not be what was
    /// meant. The wording may change.
    ///
    /// # Errors
    /// If the recipe is wrong or past a limit.
    pub fn warnings(&self) -> Result<Vec<String>> {
        Ok(self.plan()?.warnings())
    }

    /// The OEIS entry that is its source, unless its options have made another sequence of that.
    ///
    /// # Errors
    /// If the recipe is wrong or past a limit.
    pub fn entry(&self) -> Result<Option<&'static Entry>> {
        Ok(Plan::new(self)?.entry)
    }

    /// The look and the motion that the recipe asks for, with the credit of its OEIS entry.
    ///
    /// # Errors
    /// If the recipe is wrong or past a limit.
    pub fn style(&self) -> Result<Style> {
        Ok(Plan::new(self)?.settings.style)
    }

    /// Computes what the recipe asks for, and writes it to `out`.
    ///
    /// # Errors
    /// If the recipe is wrong or past a limit, the work passes the memory budget, or `out` fails.
    /// Part of the output may have been written by then.
    pub fn write(&self, format: Format, out: impl Write) -> Result<Receipt> {
        let monitor = &Monitor::new().max_memory(self.rule.memory);
        let plan = self.plan_for(format, monitor)?;
        let (subject, warnings) = plan.compute(monitor)?;
        let mut receipt = plan.write(&subject, format, monitor, out)?;
        receipt.warnings.extend(warnings);
        Ok(receipt)
    }

    /// The same as [`Self::write`], for the `subject` that this recipe, or one that
    /// [computes like it](Self::computes_like), has computed.
    ///
    /// ```
    /// use hoofprint::{Format, Monitor, Recipe};
    ///
    /// let (recipe, monitor) = (Recipe::from_toml("max-steps = 2")?, Monitor::new());
    /// let subject = recipe.compute(&monitor)?;
    /// let mut terms = Vec::new();
    /// recipe.option("terms", "x")?.write_subject(&subject, Format::BFile, &monitor, &mut terms)?;
    /// assert_eq!(terms, b"1 0\n2 2\n3 1\n");
    /// # Ok::<(), hoofprint::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Self::write`], or if `monitor` stops the work.
    pub fn write_subject(
        &self,
        subject: &Subject,
        format: Format,
        monitor: &Monitor,
        out: impl Write,
    ) -> Result<Receipt> {
        self.plan_for(format, monitor)?.write(subject, format, monitor, out)
    }

    /// Gives `take` the index and the value of each term of such a `subject`'s b-file, until it
    /// breaks off.
    ///
    /// # Errors
    /// As for [`Self::write_subject`].
    pub fn each_term(
        &self,
        subject: &Subject,
        monitor: &Monitor,
        mut take: impl FnMut(i64, i64) -> ControlFlow<()>,
    ) -> Result<()> {
        let plan = self.plan_for(Format::BFile, monitor)?;
        subject.check()?;
        let mut has_enough = false;
        let listed = data::each_term(subject, &plan.settings, monitor, |index, value| {
            has_enough = take(index, value).is_break();
            if has_enough { Err(Error::cancelled()) } else { Ok(()) }
        });
        if has_enough { Ok(()) } else { listed.map_err(|error| plan.blame(error)) }
    }

    /// The figure of such a `subject` in the recipe's style. Its files carry the recipe as it was
    /// given, and so have the same bytes as the command's.
    ///
    /// # Errors
    /// If the recipe is wrong or past a limit, or `monitor` stops the work.
    pub fn figure(&self, subject: &Subject, monitor: &Monitor) -> Result<Figure> {
        self.plan()?.figure(subject, monitor)
    }

    /// Tells, without computing anything, whether such a recipe can be written in `format`.
    ///
    /// # Errors
    /// If the recipe is wrong, or has no such output, as a sweep has no GIF.
    pub fn check_output(&self, format: Format) -> Result<()> {
        self.plan_for(format, &Monitor::new().max_memory(self.rule.memory)).map(drop)
    }

    /// The plan, unless it needs a file.
    fn plan(&self) -> Result<Plan> {
        let plan = Plan::new(self)?;
        plan.check_traces().map(|()| plan)
    }

    /// The same, unless it cannot be written in `format`.
    fn plan_for(&self, format: Format, monitor: &Monitor) -> Result<Plan> {
        let plan = self.plan()?;
        plan.settings.check_output(format)?;
        plan.settings.check_size(format, monitor).map(|()| plan)
    }
}

impl Plan {
    fn write(
        &self,
        subject: &Subject,
        format: Format,
        monitor: &Monitor,
        mut out: impl Write,
    ) -> Result<Receipt> {
        let written = if format.is_picture() {
            self.figure(subject, monitor).and_then(|figure| figure.write(format, out))
        } else {
            data::write(subject, &self.settings, format, monitor, &mut out)
        };
        let mut receipt = written.map_err(|error| self.blame(error))?;
        receipt.warnings.extend(self.warnings());
        Ok(receipt)
    }
}

impl Subject {
    /// Writes the subject's b-file, table or summary, or its figure in the default style.
    ///
    /// ```
    /// use hoofprint::{Format, Rule, Subject, Walk};
    ///
    /// let mut table = Vec::new();
    /// Subject::from(Walk::new(&Rule::new().max_steps(1))?).write(Format::Csv, &mut table)?;
    /// assert_eq!(table, b"step,square,x,y\n0,1,0,0\n1,10,2,-1\n");
    /// # Ok::<(), hoofprint::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the work passes the rule's memory budget, or `out` fails.
    pub fn write(&self, format: Format, mut out: impl Write) -> Result<Receipt> {
        let settings = Settings::of(self);
        let monitor = &Monitor::new().max_memory(settings.rule.memory);
        if format.is_picture() {
            Figure::with_monitor(self.clone(), &settings.style, monitor)?.write(format, out)
        } else {
            data::write(self, &settings, format, monitor, &mut out)
        }
    }
}
