//! Encodes a second of video with FFmpeg. `AVERROR` is a macro in C, `av_make_q` an inline function,
//! and `AV_TIME_BASE_Q` a compound literal.

mod sys;

use std::ptr;
use sys::*;

const FRAMES: i64 = 25;

fn main() {
    let tick = av_make_q(1, FRAMES as _);
    let (mut packets, mut bytes, mut end) = (0, 0, 0);
    // SAFETY: each object is FFmpeg's own until it is freed, and no reference to one outlives a
    // statement. A plane has `linesize` bytes in each of its rows.
    unsafe {
        let codec = avcodec_find_encoder(AV_CODEC_ID_FFV1);
        let mut encoder = avcodec_alloc_context3(codec);
        (*encoder)
            .set_width(64)
            .set_height(48)
            .set_pix_fmt(AV_PIX_FMT_GRAY8)
            .set_time_base(tick);
        assert_eq!(avcodec_open2(encoder, codec, ptr::null_mut()), 0);

        let (mut frame, mut packet) = (av_frame_alloc(), av_packet_alloc());
        (*frame)
            .set_width(64)
            .set_height(48)
            .set_format(AV_PIX_FMT_GRAY8.0);
        assert_eq!(av_frame_get_buffer(frame, 0), 0);

        for time in 0..=FRAMES {
            assert_eq!(av_frame_make_writable(frame), 0);
            let size = (*frame).linesize()[0] as usize * 48;
            (*frame).data()[0].write_bytes(time as u8 * 10, size);
            (*frame).set_pts(time);
            // No frame means the end.
            let input = if time < FRAMES {
                frame
            } else {
                ptr::null_mut()
            };
            assert_eq!(avcodec_send_frame(encoder, input), 0);
            loop {
                match avcodec_receive_packet(encoder, packet) {
                    0 => (packets, bytes) = (packets + 1, bytes + (*packet).size()),
                    code if code == AVERROR(EAGAIN) || code == AVERROR_EOF => break,
                    code => panic!("the encoder failed with {code}"),
                }
                end = av_rescale_q((*packet).pts() + 1, tick, AV_TIME_BASE_Q);
            }
        }
        av_packet_free(&mut packet);
        av_frame_free(&mut frame);
        avcodec_free_context(&mut encoder);
    }
    println!("{packets} packets of {bytes} bytes in all, for {end} µs");
}
