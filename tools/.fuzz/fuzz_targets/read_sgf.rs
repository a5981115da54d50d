#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| wuzi_fuzz::check(bytes, wuzi_record::Format::Sgf));
