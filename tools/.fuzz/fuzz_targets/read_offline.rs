#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let file = [b"<games><game><board>", bytes, b"</game></games>"].concat();
    wuzi_fuzz::check(&file, wuzi_record::Format::Text);
});
