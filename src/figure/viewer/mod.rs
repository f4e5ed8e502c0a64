//! A scene for someone who moves about in it: any view, at any step, and the facts of any cell.

mod facts;
mod legend;
mod view;
mod viewing;

pub use facts::{Facts, WeighedMove};
pub use legend::LegendEntry;
pub use view::View;
pub(crate) use viewing::Viewer;
