//! Plays one piece of music, part after part. Two decoded parts at most are in memory.

use super::cues::{Clip, Music, RING_OUT_SECONDS};
use super::output::{Loading, Output};

/// The next part is decoded this long before it is due.
const LEAD_SECONDS: f32 = 3.0;
/// An idle window draws once or twice a second, so it must be awake this long before a part is due.
const ALERT_SECONDS: f32 = 1.1;

struct Sounding<V> {
    clip: Clip,
    voice: Option<V>,
    /// Until the next part is due; below 0 it only rings out.
    left: f32,
}

pub struct Performance<V> {
    pub music: Music,
    /// The index of the part that is to start next.
    next: usize,
    /// How far that is from being playable, once it has been asked for.
    loading: Option<Loading>,
    /// Oldest first.
    sounding: Vec<Sounding<V>>,
}

impl<V> Performance<V> {
    pub fn new(music: Music, part: usize) -> Self {
        Self { music, next: part % music.parts().len(), loading: None, sounding: Vec::new() }
    }

    pub fn has_begun(&self) -> bool {
        !self.sounding.is_empty()
    }

    fn until_due(&self) -> f32 {
        self.sounding.last().map_or(0.0, |part| part.left)
    }

    /// Whether a download or the browser holds it up, perhaps for good.
    pub fn is_held_up(&self) -> bool {
        self.loading == Some(Loading::Waiting)
    }

    /// Whether it must be advanced often, to decode a part or to start one on the beat.
    pub fn is_busy(&self) -> bool {
        !self.is_held_up()
            && (self.loading == Some(Loading::Working) || self.until_due() < ALERT_SECONDS)
    }

    pub fn advance(&mut self, output: &mut impl Output<Voice = V>, seconds: f32, gain: f32) {
        self.sounding.iter_mut().for_each(|part| part.left -= seconds);
        for over in self.sounding.extract_if(.., |part| part.left < -RING_OUT_SECONDS - 0.2) {
            output.unload(over.clip);
        }
        if self.until_due() > LEAD_SECONDS {
            return;
        }
        let clip = self.music.parts()[self.next];
        self.loading = Some(output.load(clip));
        if self.loading == Some(Loading::Ready) && self.until_due() <= 0.0 {
            let (voice, left) = (output.start(clip, gain), clip.seconds() - RING_OUT_SECONDS);
            self.sounding.push(Sounding { clip, voice, left });
            (self.next, self.loading) = ((self.next + 1) % self.music.parts().len(), None);
        }
    }

    pub fn set_gain(&self, output: &mut impl Output<Voice = V>, gain: f32) {
        let voices = self.sounding.iter().filter_map(|part| part.voice.as_ref());
        voices.for_each(|voice| output.set_gain(voice, gain));
    }

    /// Frees all that it holds. Returns the part with which to take the piece up again.
    pub fn end(self, output: &mut impl Output<Voice = V>) -> usize {
        self.sounding.iter().for_each(|part| output.unload(part.clip));
        output.unload(self.music.parts()[self.next]);
        self.next
    }
}
