//! PDF: a document of pages, with the recipe as an attached file.

mod page;
mod seams;

use std::io::Write;

use krilla::configure::{ConfigurationBuilder, PdfVersion};
use krilla::embed::{AssociationKind, EmbeddedFile, MimeType};
use krilla::{Document, SerializeSettings};

use super::metadata::{self, Metadata, RECIPE_KEY};
use crate::base::error::{Error, Result};
use crate::base::monitor::Monitor;
use crate::draw::DisplayList;

pub(crate) use page::shrinkage;

/// Writes a page for each of `lists`. It holds no date, so the same pages give the same bytes.
pub(crate) fn write<'a>(
    lists: impl IntoIterator<Item = &'a DisplayList>,
    metadata: &Metadata,
    monitor: &Monitor,
    out: &mut dyn Write,
) -> Result<()> {
    // pdfTeX warns of any later version.
    let configuration = ConfigurationBuilder::new().with_version(PdfVersion::Pdf15).finish();
    let settings = SerializeSettings {
        configuration: configuration.expect("a version alone conflicts with nothing"),
        xmp_metadata: false,
        enable_tagging: false,
        ..Default::default()
    };
    let mut document = Document::new_with(settings);
    let mut fonts = page::Fonts::default();
    for list in lists {
        page::add(&mut document, list, &mut fonts, monitor)?;
    }
    document.set_metadata(
        krilla::metadata::Metadata::new()
            .title(metadata.title.clone())
            .description(metadata.caption.clone())
            .language(metadata.language.clone())
            .creator("hoofprint".to_owned()),
    );
    if let Some(recipe) = &metadata.recipe {
        document.embed_file(attachment(recipe));
    }
    let bytes = document
        .finish()
        .map_err(|error| Error::failure(format!("the PDF could not be encoded: {error}")))?;
    Ok(out.write_all(&bytes)?)
}

/// The recipe as an attached file. It is not compressed, so that it can be found again with no PDF parser.
fn attachment(recipe: &str) -> EmbeddedFile {
    EmbeddedFile {
        path: format!("{RECIPE_KEY}.toml"),
        mime_type: MimeType::new("application/toml"),
        description: None,
        association_kind: AssociationKind::Source,
        data: metadata::framed(recipe).into_bytes().into(),
        modification_date: None,
        compress: Some(false),
        location: None,
    }
}
