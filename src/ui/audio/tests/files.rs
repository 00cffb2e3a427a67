//! Decodes every shipped sound with the decoder that quad-snd uses.

use crate::ui::audio::cues::{Clip, Music, Sfx};
use crate::ui::audio::vorbis::Transcoder;
use lewton::inside_ogg::OggStreamReader;
use std::collections::BTreeSet;
use std::io::Cursor;

fn clips() -> impl Iterator<Item = Clip> {
    Sfx::all().map(Sfx::clip).chain(Music::all().map(Music::clip))
}

/// Each channel's samples, from -1 to 1.
fn decode(clip: Clip) -> Vec<Vec<f32>> {
    let mut reader = OggStreamReader::new(Cursor::new(clip.file.embedded)).expect(clip.name);
    assert_eq!(reader.ident_hdr.audio_sample_rate, 44_100, "{}", clip.name);
    let mut channels = vec![Vec::new(); reader.ident_hdr.audio_channels.into()];
    while let Some(packet) = reader.read_dec_packet().expect(clip.name) {
        for (channel, samples) in channels.iter_mut().zip(packet) {
            channel.extend(samples.into_iter().map(|sample| f32::from(sample) / 32_768.0));
        }
    }
    channels
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

fn rms(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}

/// The pitch in semitones above A4: the lowest at which the wave has a strong component.
fn pitch(samples: &[f32]) -> i32 {
    let strength = |semitone: i32| {
        let turn = std::f32::consts::TAU * 440.0 * (semitone as f32 / 12.0).exp2() / 44_100.0;
        let along = |wave: fn(f32) -> f32| -> f32 {
            samples.iter().enumerate().map(|(n, sample)| sample * wave(turn * n as f32)).sum()
        };
        along(f32::sin).hypot(along(f32::cos))
    };
    let strengths: Vec<f32> = (-20..36).map(strength).collect();
    let strong = 0.6 * peak(&strengths);
    strengths.iter().position(|&strength| strength > strong).unwrap() as i32 - 20
}

#[test]
fn every_cue_has_its_own_file_and_no_file_is_unused() {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/sounds")).unwrap();
    let files: BTreeSet<_> =
        folder.map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
    assert_eq!(files, clips().map(|clip| format!("{}.ogg", clip.name)).collect());
    assert_eq!(
        clips().map(|clip| clip.file.embedded).collect::<BTreeSet<_>>().len(),
        clips().count()
    );
    assert!(clips().map(|clip| clip.file.embedded.len()).sum::<usize>() <= 1_900_000);
}

#[test]
fn effects_are_short_unclipped_and_end_in_silence() {
    for clip in Sfx::all().map(Sfx::clip) {
        let (name, samples) = (clip.name, decode(clip).remove(0));
        let seconds = samples.len() as f32 / 44_100.0;
        assert!((0.05..3.2).contains(&seconds), "{name} lasts {seconds} s");
        assert!((seconds - clip.seconds()).abs() < 0.03, "{name} misreports its length");
        assert!((0.6..0.99).contains(&peak(&samples)), "{name} peaks at {}", peak(&samples));
        assert!(peak(&samples[samples.len() - 64..]) < 0.005, "{name} is cut off");
    }
}

#[test]
fn loops_fill_whole_blocks_and_join_without_a_click() {
    for clip in Music::all().map(Music::clip) {
        for samples in decode(clip) {
            let (name, length) = (clip.name, samples.len());
            assert_eq!(length % 4096, 0, "{name}");
            assert!((25..35).contains(&(length / 44_100)), "{name}");
            assert!(peak(&samples) < 0.99, "{name} peaks at {}", peak(&samples));
            assert!((0.15..0.25).contains(&rms(&samples)), "{name} is at {}", rms(&samples));

            let seam = [&samples[length - 512..], &samples[..512]].concat();
            let steps: Vec<f32> = seam.windows(2).map(|pair| pair[1] - pair[0]).collect();
            let (jump, usual) = (steps[511].abs(), peak(&steps[..511]).max(peak(&steps[512..])));
            assert!(jump <= usual.min(0.03), "{name} jumps by {jump}, against {usual} nearby");
            assert!(rms(&seam[..512]) > 0.005, "{name} has a gap at its end");
        }
    }
}

#[test]
fn link_notes_rise_and_any_two_are_consonant() {
    let notes: Vec<i32> = (1..=12).map(|n| pitch(&decode(Sfx::Link(n).clip())[0])).collect();
    for (index, low) in notes.iter().enumerate() {
        for high in &notes[index + 1..] {
            assert!(
                high > low && [0, 3, 4, 5, 7, 8, 9].contains(&((high - low) % 12)),
                "{notes:?}"
            );
        }
    }
}

#[test]
fn numbers_out_of_range_still_have_a_sound() {
    assert_eq!(Sfx::Link(0).clip().name, "link-1");
    assert_eq!(Sfx::Link(64).clip().name, "link-12");
    assert_eq!(Music::Act(6).clip().name, "music-act-2");
}

#[test]
fn a_browser_is_given_the_same_samples_as_a_wav_file_in_several_steps() {
    let clip = Sfx::Victory.clip();
    let mut transcoder = Transcoder::new(clip.file.embedded.into());
    assert_eq!(transcoder.step(), None);
    let wav = std::iter::repeat_with(|| transcoder.step()).flatten().next().unwrap();
    let samples = wav[44..].as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair));
    let expected = decode(clip).remove(0);
    assert_eq!(samples.len(), expected.len());
    assert!(
        samples.zip(expected).all(|(got, want)| (f32::from(got) / 32_768.0 - want).abs() < 1e-4)
    );
}
