//! Reading text as editors and spreadsheets save it, a line at a time.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use encoding_rs::WINDOWS_1252;
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::failure::{Failure, Result};

pub const MAX_LINE_BYTES: usize = 16 * 1024;

/// A file, or for `-` standard input, and its length if it has one.
pub fn open(path: &Path) -> Result<(Box<dyn Read>, Option<u64>)> {
    if path.as_os_str() == "-" {
        return Ok((Box::new(io::stdin()), None));
    }
    let file = File::open(path).map_err(Failure::reading(path))?;
    let length = file.metadata().ok().filter(|data| data.is_file()).map(|data| data.len());
    Ok((Box::new(file), length))
}

/// Lines that end in LF, CRLF or CR, in UTF-8, marked UTF-16 or Windows-1252. One that is longer
/// than [`MAX_LINE_BYTES`] is `None`.
pub fn lines(input: impl Read) -> impl Iterator<Item = io::Result<Option<String>>> {
    let decoded = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
    let (mut input, mut after_cr) = (BufReader::new(decoded), false);
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        loop {
            let byte = match input.fill_buf() {
                Err(cause) => return Some(Err(cause)),
                Ok([]) if line.is_empty() => return None,
                Ok([]) => break,
                Ok(&[byte, ..]) => byte,
            };
            input.consume(1);
            match (std::mem::replace(&mut after_cr, byte == b'\r'), byte) {
                (true, b'\n') => {}
                (_, b'\r' | b'\n') => break,
                _ if line.len() > MAX_LINE_BYTES => {}
                _ => line.push(byte),
            }
        }
        let text = || match str::from_utf8(&line) {
            Ok(text) => text.to_owned(),
            Err(_) => WINDOWS_1252.decode(&line).0.into_owned(),
        };
        Some(Ok((line.len() <= MAX_LINE_BYTES).then(text)))
    })
}
