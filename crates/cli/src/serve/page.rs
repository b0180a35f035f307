//! The files of the studio's page, which are part of the program.

use enpitsu_print::FONT;

macro_rules! embedded {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_bytes!(concat!("../../studio/", $name)))),*]
    };
}

static FILES: &[(&str, &[u8])] = embedded![
    "api.js",
    "board.js",
    "controls.js",
    "dom.js",
    "draft.js",
    "engine.js",
    "export.js",
    "gallery.js",
    "game.js",
    "geometry.js",
    "hand.js",
    "help.js",
    "icon.svg",
    "index.html",
    "japanese.js",
    "keypad.js",
    "main.js",
    "order.js",
    "overlay.js",
    "pad.js",
    "panels.js",
    "pen.js",
    "play.js",
    "pointers.js",
    "route.js",
    "selection.js",
    "set.js",
    "shelf.js",
    "store.js",
    "stroke.js",
    "style.css",
    "toolbox.js",
    "verdict.js",
    "viewport.js",
    "walkthrough.js",
    "words.js",
    "workspace.css",
];

/// A file's media type and its bytes.
pub fn file(name: &str) -> Option<(&'static str, &'static [u8])> {
    if name == "font.otf" {
        return Some(("font/otf", FONT));
    }
    let &(_, bytes) = FILES.iter().find(|&&(own, _)| own == name)?;
    let kind = match name.rsplit('.').next()? {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "svg" => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    Some((kind, bytes))
}
