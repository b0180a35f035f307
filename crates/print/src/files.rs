//! From SVG to the bytes of a file.

use std::fmt::Debug;
use std::str::FromStr;

use enpitsu::{Budget, Scene};
use enpitsu_core::error::{Error, ErrorKind, Result};
use enpitsu_core::msg;
use enpitsu_core::words::Speaker;
use krilla::geom::Size;
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla_svg::{SurfaceExt, SvgSettings};
use rayon::prelude::*;
use resvg::tiny_skia::{Pixmap, Transform};

use crate::fonts::{self, Fonts};

/// The longest side of a PNG, in pixels. A square of this side takes a quarter of a gigabyte.
const MAX_SIDE: f32 = 8000.0;
/// A PNG has this many pixels for each of the SVG's, which is sharp on a dense screen.
const PNG_SCALE: f32 = 2.0;
/// Pages that are parsed side by side: enough for every core, and few enough to keep memory flat.
const PAGES_AT_ONCE: usize = 32;

/// A finished file.
pub struct Printed {
    /// What it holds.
    pub bytes: Vec<u8>,
    /// What will not look as it should.
    pub warnings: Vec<String>,
}

/// The kinds of file that one picture can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureFormat {
    /// With the font inside.
    Svg,
    /// On a white ground.
    Png,
    /// One page, as large as the picture.
    Pdf,
}

impl FromStr for PictureFormat {
    type Err = Error;

    fn from_str(name: &str) -> Result<PictureFormat> {
        match name {
            "svg" => Ok(PictureFormat::Svg),
            "png" => Ok(PictureFormat::Png),
            "pdf" => Ok(PictureFormat::Pdf),
            _ => Err(Error::request(msg!("not-a-picture-format"))),
        }
    }
}

/// One picture. The budget is looked at between the stages of drawing, and cannot interrupt one.
pub fn picture(scene: &Scene, format: PictureFormat, title: &str, budget: &Budget) -> Result<Printed> {
    let svg = scene.to_svg();
    match format {
        PictureFormat::Svg => {
            let with_font = svg.replacen("</title>", &format!("</title>\n<style>{}</style>", fonts::css()), 1);
            Ok(Printed { bytes: with_font.into(), warnings: Vec::new() })
        }
        PictureFormat::Png => png(&svg, budget),
        PictureFormat::Pdf => pdf(&[svg], title, Speaker::default(), budget),
    }
}

fn png(svg: &str, budget: &Budget) -> Result<Printed> {
    let fonts = Fonts::covering([svg]);
    let tree = fonts.parse(svg).map_err(cannot_draw)?;
    ensure_time(budget)?;
    let scale = (MAX_SIDE / tree.size().width().max(tree.size().height())).min(PNG_SCALE);
    let size = tree.size().to_int_size().scale_by(scale).ok_or_else(empty)?;
    let mut pixels = Pixmap::new(size.width(), size.height()).ok_or_else(empty)?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixels.as_mut());
    ensure_time(budget)?;
    Ok(Printed { bytes: pixels.encode_png().map_err(cannot_draw)?, warnings: fonts.warnings(Speaker::default()) })
}

/// A PDF with a page for each SVG, in which a pixel is a point.
pub(crate) fn pdf(pages: &[String], title: &str, speaker: Speaker, budget: &Budget) -> Result<Printed> {
    let fonts = Fonts::covering(pages.iter().map(String::as_str));
    let mut document = krilla::Document::new();
    document.set_metadata(Metadata::new().title(enpitsu::printable(title)).creator("enpitsu".into()));
    for pages in pages.chunks(PAGES_AT_ONCE) {
        let trees: Vec<_> = pages.par_iter().map(|svg| fonts.parse(svg)).collect();
        for tree in trees {
            ensure_time(budget)?;
            let tree = tree.map_err(cannot_draw)?;
            let size = Size::from_wh(tree.size().width(), tree.size().height()).ok_or_else(empty)?;
            let mut page = document.start_page_with(PageSettings::new(size));
            let mut surface = page.surface();
            surface.draw_svg(&tree, size, SvgSettings::default()).ok_or_else(empty)?;
            surface.finish();
            page.finish();
        }
    }
    Ok(Printed { bytes: document.finish().map_err(cannot_draw)?, warnings: fonts.warnings(speaker) })
}

fn ensure_time(budget: &Budget) -> Result<()> {
    if budget.is_stopped() { Err(Error::out_of_budget()) } else { Ok(()) }
}

fn empty() -> Error {
    Error::new(ErrorKind::Unrepresentable, msg!("picture-has-no-area"))
}

fn cannot_draw(fault: impl Debug) -> Error {
    Error::new(ErrorKind::Unrepresentable, msg!("cannot-draw", fault = format!("{fault:?}")))
}
