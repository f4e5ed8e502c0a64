//! The library's way from a recipe to its output.

use std::io::Write;

use super::{Edition, Format, Receipt, missing_trace};
use crate::base::error::Result;
use crate::base::monitor::Monitor;
use crate::recipe::{Plan, Recipe, Subject};

impl Recipe {
    /// Computes what the recipe asks for, and writes it to `out`.
    ///
    /// # Errors
    /// If the recipe is wrong or past a limit, the work passes the memory budget, or `out` fails.
    /// Part of the output may have been written by then.
    pub fn write(&self, format: Format, mut out: impl Write) -> Result<Receipt> {
        let (plan, monitor) = (Plan::new(self)?, &Monitor::new().max_memory(self.memory));
        if self.needs_trace {
            return Err(missing_trace(&plan));
        }
        if format == Format::Gif {
            Edition::check_animation(&plan)?;
        }
        let subject = Subject::compute(&plan, monitor)?;
        Edition::new(&plan, &subject, monitor).write(format, &mut out)
    }
}
