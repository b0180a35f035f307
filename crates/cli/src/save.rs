//! Writing a file so that a failure, or Ctrl-C, leaves what was there.

use std::io::Write;
use std::path::Path;
use std::sync::{Mutex, Once, PoisonError};

use anyhow::{Context, Result};

/// Held while a temporary file exists.
static WRITING: Mutex<()> = Mutex::new(());

/// Writes a temporary file beside the target, and renames it once it is whole.
pub fn save(path: &Path, bytes: &[u8]) -> Result<()> {
    static HANDLER: Once = Once::new();
    HANDLER.call_once(|| {
        // Without the handler, Ctrl-C still spares the target, but may leave the temporary file.
        let _ = ctrlc::set_handler(|| {
            let _idle = WRITING.lock();
            std::process::exit(130);
        });
    });
    let _writing = WRITING.lock().unwrap_or_else(PoisonError::into_inner);
    replace(path, bytes).with_context(|| format!("cannot write {}", path.display()))
}

fn replace(path: &Path, bytes: &[u8]) -> std::io::Result<()> {
    let target = path.canonicalize().unwrap_or(path.into());
    let existing = target.metadata().ok();
    if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        return std::fs::write(target, bytes);
    }
    let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let create = |path: &Path| std::fs::File::create_new(path);
    let mut file = tempfile::Builder::new().prefix(".enpitsu-").make_in(folder, create)?;
    file.write_all(bytes)?;
    existing.into_iter().try_for_each(|existing| file.as_file().set_permissions(existing.permissions()))?;
    file.as_file().sync_all()?;
    Ok(file.persist(target).map(drop)?)
}
