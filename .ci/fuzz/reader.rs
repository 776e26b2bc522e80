//! Any bytes are read or refused, and whatever is read can be written and read again.

#![no_main]

use topple::scenario::Scenario;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match Scenario::parse(bytes) {
        Ok(scenario) => {
            let written = scenario.to_string();
            let again = Scenario::parse(written.as_bytes()).expect("what is written can be read");
            assert_eq!((again.to_string(), again.warning()), (written, None));
        }
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
});
