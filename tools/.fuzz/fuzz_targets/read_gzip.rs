#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    wuzi_fuzz::check(&[b"\x1f\x8b\x08", bytes].concat(), wuzi_record::Format::Text);
});
