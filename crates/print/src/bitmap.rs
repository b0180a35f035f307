//! A PNG as the dark and light pixels that a generated solution can show.

use enpitsu::Picture;
use enpitsu_core::error::{Error, Result};
use enpitsu_core::msg;
use resvg::tiny_skia::Pixmap;

/// Decoded, this many pixels take 128 MB.
const MAX_PIXELS: u64 = 32 << 20;
/// Where a PNG's header has its width and its height.
const SIDES_AT: [usize; 2] = [16, 20];

/// Reads a PNG, as if it lay on white.
pub fn read_png(bytes: &[u8]) -> Result<Picture> {
    let side =
        |at: usize| bytes.get(at..).and_then(|rest| rest.first_chunk()).map_or(0, |&field| u32::from_be_bytes(field));
    if SIDES_AT.map(|at| u64::from(side(at))).iter().product::<u64>() > MAX_PIXELS {
        return Err(Error::request(msg!("too-many-pixels", limit = MAX_PIXELS)));
    }
    let image =
        Pixmap::decode_png(bytes).map_err(|fault| Error::syntax(msg!("not-a-png", fault = fault.to_string())))?;
    // Colours are premultiplied, so adding what is transparent lays the picture on white.
    let is_dark = |pixel: &resvg::tiny_skia::PremultipliedColorU8| {
        let [red, green, blue, alpha] = [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()].map(u32::from);
        (3 * red + 6 * green + blue) / 10 + (255 - alpha) < 128
    };
    Picture::new(image.width() as usize, image.pixels().iter().map(is_dark).collect())
}
