//! The monitors under which the library works.

use std::cell::RefCell;

use hoofprint::Monitor;
use js_sys::{Date, Function};
use wasm_bindgen::prelude::*;

thread_local! {
    /// A monitor's listener must be `Send`, which a JavaScript function is not.
    static LISTENER: RefCell<Option<Function>> = const { RefCell::new(None) };
}

/// Sets the function that hears of progress.
#[wasm_bindgen]
pub fn listen(
    #[wasm_bindgen(unchecked_param_type = "(stage: string, done: number, total: number) => void")]
    listener: Function,
) {
    LISTENER.set(Some(listener));
}

/// A monitor that tells the page's listener.
pub fn reporting() -> Monitor {
    Monitor::new().on_progress(|progress| {
        let [done, total] = [progress.done(), progress.total()].map(|it| JsValue::from(it as f64));
        LISTENER.with_borrow(|listener| {
            // The work is worth finishing even if its progress cannot be shown.
            let _ = listener.as_ref().map(|listener| {
                listener.call3(&JsValue::NULL, &progress.stage().into(), &done, &total)
            });
        });
    })
}

/// A monitor that cancels the work after `milliseconds`.
pub fn patient_for(milliseconds: f64) -> Monitor {
    let (monitor, deadline) = (Monitor::new(), Date::now() + milliseconds);
    monitor.clone().on_progress(move |_| {
        if Date::now() > deadline {
            monitor.cancel();
        }
    })
}
