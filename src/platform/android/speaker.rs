//! Finds out whether OpenSL ES works. quad-snd checks none of its results, and would crash.

use audir_sles as sl;
use std::ptr::{null, null_mut};

/// Calls a method of an OpenSL interface, and gives `None` if it fails.
macro_rules! call {
    ($interface:expr, $method:ident $(, $argument:expr)*) => {
        succeeded((**$interface).$method?($interface $(, $argument)*))
    };
}

fn succeeded(result: sl::SLresult) -> Option<()> {
    (result == sl::SL_RESULT_SUCCESS).then_some(())
}

/// Makes the objects that quad-snd will make, and destroys them again.
pub fn works() -> bool {
    let mut made = Vec::new();
    // SAFETY: only objects whose creation succeeded are used, each pointer passed outlives its
    // call, and the objects are destroyed once, each before those that it was made from.
    unsafe {
        let works = make_player(&mut made).is_some();
        for object in made.into_iter().rev() {
            (**object).Destroy.inspect(|destroy| destroy(object));
        }
        works
    }
}

unsafe fn make_player(made: &mut Vec<sl::SLObjectItf>) -> Option<()> {
    // SAFETY: see `works`.
    unsafe {
        let mut realize = |object: sl::SLObjectItf| {
            made.push(object);
            call!(object, Realize, sl::SL_BOOLEAN_FALSE)
        };
        let (mut root, mut mix, mut player) = (null(), null(), null());
        succeeded(sl::slCreateEngine(&mut root, 0, null(), 0, null(), null()))?;
        realize(root)?;
        let mut engine: sl::SLEngineItf = null();
        call!(root, GetInterface, sl::SL_IID_ENGINE, (&raw mut engine).cast())?;
        call!(engine, CreateOutputMix, &mut mix, 0, null(), null())?;
        realize(mix)?;

        let mut queue = sl::SLDataLocator_AndroidSimpleBufferQueue {
            locatorType: sl::SL_DATALOCATOR_ANDROIDSIMPLEBUFFERQUEUE as _,
            numBuffers: 3,
        };
        let mut format = sl::SLAndroidDataFormat_PCM_EX {
            formatType: sl::SL_ANDROID_DATAFORMAT_PCM_EX as _,
            numChannels: 2,
            sampleRate: 44_100_000,
            bitsPerSample: 32,
            containerSize: 32,
            channelMask: sl::SL_SPEAKER_FRONT_LEFT | sl::SL_SPEAKER_FRONT_RIGHT,
            endianness: sl::SL_BYTEORDER_LITTLEENDIAN as _,
            representation: sl::SL_ANDROID_PCM_REPRESENTATION_FLOAT as _,
        };
        let mut output = sl::SLDataLocator_OutputMix {
            locatorType: sl::SL_DATALOCATOR_OUTPUTMIX as _,
            outputMix: mix,
        };
        let (queue, format) = ((&raw mut queue).cast(), (&raw mut format).cast());
        let mut source = sl::SLDataSource { pLocator: queue, pFormat: format };
        let mut sink = sl::SLDataSink { pLocator: (&raw mut output).cast(), pFormat: null_mut() };
        call!(engine, CreateAudioPlayer, &mut player, &mut source, &mut sink, 0, null(), null())?;
        realize(player)
    }
}
