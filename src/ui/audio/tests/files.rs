//! Decodes every shipped sound with the decoder that quad-snd uses.

use crate::ui::audio::cues::{Clip, Music, RING_OUT_SECONDS, Sfx};
use crate::ui::audio::vorbis::Transcoder;
use lewton::inside_ogg::OggStreamReader;
use std::collections::BTreeSet;
use std::io::Cursor;

fn clips() -> impl Iterator<Item = Clip> {
    Sfx::all().map(Sfx::clip).chain(Music::all().flat_map(Music::parts).copied())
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
    assert!(clips().map(|clip| clip.file.embedded.len()).sum::<usize>() <= 7_000_000);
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
fn the_parts_of_a_piece_overlap_without_clipping_and_end_in_silence() {
    let ring_out = (RING_OUT_SECONDS * 44_100.0) as usize;
    for music in Music::all() {
        let mut piece: Vec<f32> = vec![0.0; ring_out];
        for &clip in music.parts() {
            let (samples, seam) = (decode(clip).remove(0), piece.len() - ring_out);
            assert!(peak(&samples[samples.len() - 64..]) < 0.005, "{} is cut off", clip.name);
            piece[seam..].iter_mut().zip(&samples).for_each(|(sum, sample)| *sum += sample);
            piece.extend(&samples[ring_out..]);
        }
        assert!(peak(&piece) < 1.2, "{music:?} peaks at {}", peak(&piece));
        assert!((0.13..0.25).contains(&rms(&piece)), "{music:?} is at {}", rms(&piece));
        let is_an_act = matches!(music, Music::Act(_) | Music::SecretAct);
        assert!(!is_an_act || piece.len() - ring_out >= 120 * 44_100, "{music:?} is short");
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
    assert_eq!(Music::Act(6).parts()[0].name, "music-act-2-1");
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
