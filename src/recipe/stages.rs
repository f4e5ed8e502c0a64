//! The library's ways into a recipe, and from a recipe or a subject to its outputs.

use std::io::Write;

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
        let mut recipe = Self::empty();
        recipe.source = Some(catalogue::find(a_number)?.id.clone());
        Ok(recipe)
    }

    /// Reads a recipe whose keys are the command's long flags. The library opens no files, so a
    /// `source` must be an A-number, and `output` and `format` have no effect.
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
        self.plan()?.settings.compute(monitor)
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
    pub fn write(&self, format: Format, mut out: impl Write) -> Result<Receipt> {
        let plan = self.plan()?;
        let monitor = &Monitor::new().max_memory(self.rule.memory);
        if format == Format::Gif {
            plan.settings.check_animation()?;
        }
        if format.is_picture() {
            plan.settings.check_picture()?;
        }
        if format == Format::BFile {
            plan.settings.check_b_file()?;
        }
        if let Some(size) = plan.settings.style.fixed_size() {
            format.check_size(size, monitor)?;
        }
        let subject = plan.settings.compute(monitor)?;
        let mut receipt = if format.is_picture() {
            plan.figure(&subject, monitor)?.write(format, out)?
        } else {
            data::write(&subject, &plan.settings, format, monitor, &mut out)?
        };
        receipt.warnings.extend(plan.warnings());
        Ok(receipt)
    }

    /// The plan, unless it needs a file.
    fn plan(&self) -> Result<Plan> {
        let plan = Plan::new(self)?;
        plan.check_traces(|_| false)?;
        if self.needs_trace { Err(plan.missing_trace()) } else { Ok(plan) }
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
