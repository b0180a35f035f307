//! The JSON API as a WebAssembly module, which `web/package/instance.js` drives.
//!
//! There is one buffer. The host has it [sized](resize), writes a request into it, calls an entry point, and reads the
//! response from it. After a trap it holds the message of the panic, if there was one, and the instance is spent.

use std::cell::RefCell;

use enpitsu::Budget;
use serde_json::{Value, json};

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// The host has the clock.
    safe fn is_out_of_time() -> bool;
}

/// Gives the buffer a length.
#[unsafe(no_mangle)]
pub extern "C" fn resize(length: usize) {
    BUFFER.set(vec![0; length]);
}

/// Where the buffer starts.
#[unsafe(no_mangle)]
pub extern "C" fn address() -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| buffer.as_mut_ptr())
}

/// How long the buffer is.
#[unsafe(no_mangle)]
pub extern "C" fn length() -> usize {
    BUFFER.with_borrow(Vec::len)
}

/// A request is `{"verb": …, "request": …}`.
fn exchange(respond: impl FnOnce(&str, &Value, &Budget) -> Value) {
    std::panic::set_hook(Box::new(|panic| BUFFER.set(panic.to_string().into())));
    let budget = Budget::unlimited().with_stop(|| is_out_of_time());
    let response = match serde_json::from_slice::<Value>(&BUFFER.take()) {
        Ok(call) => respond(call["verb"].as_str().unwrap_or_default(), &call["request"], &budget),
        Err(error) => json!({ "status": "error", "error": error.to_string(), "kind": "invalid-request" }),
    };
    BUFFER.set(response.to_string().into());
}

/// Every verb but `render`.
#[cfg(feature = "engine")]
#[unsafe(no_mangle)]
pub extern "C" fn engine() {
    exchange(enpitsu::api::respond);
}

/// The verbs that a first puzzle is played with, in half the bytes.
#[cfg(feature = "player")]
#[unsafe(no_mangle)]
pub extern "C" fn player() {
    exchange(enpitsu::api::respond_quickly);
}

/// `render`.
#[cfg(feature = "print")]
#[unsafe(no_mangle)]
pub extern "C" fn print() {
    exchange(|_, request, budget| enpitsu_print::render(request, budget));
}
