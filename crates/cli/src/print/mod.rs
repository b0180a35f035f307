//! Pictures and print. Everything is laid out as SVG, which resvg turns into PNG and krilla into PDF.

pub mod book;
mod deadline;
pub mod fonts;
mod page;
pub mod render;
pub mod walkthrough;

use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use enpitsu::{Budget, Scene};
use krilla::geom::Size;
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla_svg::{SurfaceExt, SvgSettings};
use rayon::prelude::*;
use resvg::tiny_skia::{Pixmap, Transform};
use serde_json::json;

use self::fonts::Fonts;
use crate::batch::Output;

/// The longest side of a PNG, in pixels.
const MAX_SIDE: f32 = 8000.0;

/// A finished file.
pub struct Printed {
    pub bytes: Vec<u8>,
    pub warnings: Vec<String>,
}

/// The extension of a file, which must be one of `known`.
pub fn extension(path: &Path, known: &[&'static str]) -> Result<&'static str> {
    let found =
        known.iter().find(|&&own| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(own)));
    found.copied().ok_or_else(|| anyhow!("the name {} must end in .{}", path.display(), known.join(" or .")))
}

/// One picture as `svg`, `png` or `pdf`. `None` if time runs out.
pub fn picture(scene: &Scene, format: &str, title: &str, budget: &Budget) -> Result<Option<Printed>> {
    let (svg, format, title) = (scene.to_svg(), format.to_string(), title.to_string());
    deadline::within(budget, move |budget| convert(&svg, &format, &title, budget))
}

fn convert(svg: &str, format: &str, title: &str, budget: &Budget) -> Result<Printed> {
    match format {
        "svg" => Ok(Printed {
            bytes: svg.replacen("</title>", &format!("</title>\n<style>{}</style>", fonts::css()), 1).into(),
            warnings: Vec::new(),
        }),
        "pdf" => pdf(&[svg.into()], title, budget),
        "png" => {
            let fonts = Fonts::covering([svg]);
            let tree = fonts.parse(svg)?;
            ensure!(!budget.is_stopped(), "time ran out");
            let scale = (MAX_SIDE / tree.size().width().max(tree.size().height())).min(2.0);
            let size = tree.size().to_int_size().scale_by(scale).context("the picture is empty")?;
            let mut pixels = Pixmap::new(size.width(), size.height()).context("the picture is too large")?;
            resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixels.as_mut());
            ensure!(!budget.is_stopped(), "time ran out");
            Ok(Printed { bytes: pixels.encode_png()?, warnings: fonts.warnings })
        }
        _ => bail!("expected the format `svg`, `png` or `pdf`"),
    }
}

/// A PDF with a page for each SVG, in which a pixel is a point.
fn pdf(pages: &[String], title: &str, budget: &Budget) -> Result<Printed> {
    let fonts = Fonts::covering(pages.iter().map(String::as_str));
    let mut document = krilla::Document::new();
    document.set_metadata(Metadata::new().title(enpitsu::printable(title)).creator("enpitsu".into()));
    for pages in pages.chunks(32) {
        for tree in pages.par_iter().map(|svg| fonts.parse(svg)).collect::<Result<Vec<_>>>()? {
            ensure!(!budget.is_stopped(), "time ran out");
            let size = Size::from_wh(tree.size().width(), tree.size().height()).context("a page is empty")?;
            let mut page = document.start_page_with(PageSettings::new(size));
            let mut surface = page.surface();
            surface.draw_svg(&tree, size, SvgSettings::default()).context("a page cannot be drawn")?;
            surface.finish();
            page.finish();
        }
    }
    Ok(Printed {
        bytes: document.finish().map_err(|error| anyhow!("cannot make the PDF: {error:?}"))?,
        warnings: fonts.warnings,
    })
}

impl Printed {
    /// Saves the file, and says so.
    fn save(self, path: &Path, json: bool) -> Result<Output> {
        crate::save::save(path, &self.bytes)?;
        if json {
            return Ok(Output::json(
                json!({ "status": "ok", "file": path.to_string_lossy(), "warnings": self.warnings }),
            ));
        }
        let complaints =
            self.warnings.iter().map(|warning| format!("warning: {}\n", enpitsu::printable(warning))).collect();
        Ok(Output {
            text: format!("wrote {}\n", enpitsu::printable(&path.to_string_lossy())),
            complaints,
            ..Output::default()
        })
    }
}
