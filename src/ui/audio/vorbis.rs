//! Turns Ogg Vorbis into WAV for a browser, as Safari before 18.4 cannot read Ogg.

use lewton::inside_ogg::OggStreamReader;
use std::io::Cursor;

/// About half a second of sound: a whole part at once would hold up a frame.
const BYTES_A_STEP: usize = 48_000;

/// A file that is part of the way through being decoded.
pub struct Transcoder {
    /// `None` at the end, or where a damaged file can be read no further.
    reader: Option<OggStreamReader<Cursor<Vec<u8>>>>,
    samples: Vec<u8>,
}

impl Transcoder {
    pub fn new(ogg: Vec<u8>) -> Self {
        Self { reader: OggStreamReader::new(Cursor::new(ogg)).ok(), samples: Vec::new() }
    }

    /// Decodes a little more, and gives the WAV file once there is no more.
    pub fn step(&mut self) -> Option<Vec<u8>> {
        let enough = self.samples.len() + BYTES_A_STEP;
        while self.samples.len() < enough {
            let packet = self.reader.as_mut().and_then(|r| r.read_dec_packet_itl().ok()?);
            let Some(packet) = packet else { return Some(wav(&self.samples)) };
            self.samples.extend(packet.into_iter().flat_map(i16::to_le_bytes));
        }
        None
    }
}

/// Mono 16-bit samples at 44.1 kHz, behind their header.
fn wav(samples: &[u8]) -> Vec<u8> {
    const RATE: u32 = 44_100;
    let size = samples.len() as u32;
    let (integers, channels, bytes_a_sample) = (1_u16, 1_u16, 2_u16);
    [
        &b"RIFF"[..],
        &(36 + size).to_le_bytes(),
        b"WAVEfmt ",
        &16_u32.to_le_bytes(),
        &integers.to_le_bytes(),
        &channels.to_le_bytes(),
        &RATE.to_le_bytes(),
        &(RATE * u32::from(bytes_a_sample)).to_le_bytes(),
        &bytes_a_sample.to_le_bytes(),
        &(8 * bytes_a_sample).to_le_bytes(),
        b"data",
        &size.to_le_bytes(),
        samples,
    ]
    .concat()
}
