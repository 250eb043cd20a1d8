//! The colour formats of EGL frames.

use super::*;

listed! {
    native_enum! {
        /// What a frame's planes hold. Channels are named from the most significant down.
        pub enum CUeglColorFormat: u32 {
            /// YUV 4:2:0 in three planes.
            CU_EGL_COLOR_FORMAT_YUV420_PLANAR = 0,
            /// YUV 4:2:0 in two planes.
            CU_EGL_COLOR_FORMAT_YUV420_SEMIPLANAR = 1,
            /// YUV 4:2:2 in three planes.
            CU_EGL_COLOR_FORMAT_YUV422_PLANAR = 2,
            /// YUV 4:2:2 in two planes.
            CU_EGL_COLOR_FORMAT_YUV422_SEMIPLANAR = 3,
            /// Packed RGB.
            CU_EGL_COLOR_FORMAT_RGB = 4,
            /// Packed BGR.
            CU_EGL_COLOR_FORMAT_BGR = 5,
            /// Packed ARGB.
            CU_EGL_COLOR_FORMAT_ARGB = 6,
            /// Packed RGBA.
            CU_EGL_COLOR_FORMAT_RGBA = 7,
            /// Luminance alone.
            CU_EGL_COLOR_FORMAT_L = 8,
            /// Red alone.
            CU_EGL_COLOR_FORMAT_R = 9,
            /// YUV 4:4:4 in three planes.
            CU_EGL_COLOR_FORMAT_YUV444_PLANAR = 10,
            /// YUV 4:4:4 in two planes.
            CU_EGL_COLOR_FORMAT_YUV444_SEMIPLANAR = 11,
            /// Packed YUYV 4:2:2.
            CU_EGL_COLOR_FORMAT_YUYV_422 = 12,
            /// Packed UYVY 4:2:2.
            CU_EGL_COLOR_FORMAT_UYVY_422 = 13,
            /// Packed ABGR.
            CU_EGL_COLOR_FORMAT_ABGR = 14,
            /// Packed BGRA.
            CU_EGL_COLOR_FORMAT_BGRA = 15,
            /// Alpha alone.
            CU_EGL_COLOR_FORMAT_A = 16,
            /// Packed RG.
            CU_EGL_COLOR_FORMAT_RG = 17,
            /// Packed AYUV.
            CU_EGL_COLOR_FORMAT_AYUV = 18,
            /// YVU 4:4:4 in two planes.
            CU_EGL_COLOR_FORMAT_YVU444_SEMIPLANAR = 19,
            /// YVU 4:2:2 in two planes.
            CU_EGL_COLOR_FORMAT_YVU422_SEMIPLANAR = 20,
            /// YVU 4:2:0 in two planes.
            CU_EGL_COLOR_FORMAT_YVU420_SEMIPLANAR = 21,
            /// 10-bit YVU 4:4:4 in two planes.
            CU_EGL_COLOR_FORMAT_Y10V10U10_444_SEMIPLANAR = 22,
            /// 10-bit YVU 4:2:0 in two planes.
            CU_EGL_COLOR_FORMAT_Y10V10U10_420_SEMIPLANAR = 23,
            /// 12-bit YVU 4:4:4 in two planes.
            CU_EGL_COLOR_FORMAT_Y12V12U12_444_SEMIPLANAR = 24,
            /// 12-bit YVU 4:2:0 in two planes.
            CU_EGL_COLOR_FORMAT_Y12V12U12_420_SEMIPLANAR = 25,
            /// Packed VYUY 4:2:2, full range.
            CU_EGL_COLOR_FORMAT_VYUY_ER = 26,
            /// Packed UYVY 4:2:2, full range.
            CU_EGL_COLOR_FORMAT_UYVY_ER = 27,
            /// Packed YUYV 4:2:2, full range.
            CU_EGL_COLOR_FORMAT_YUYV_ER = 28,
            /// Packed YVYU 4:2:2, full range.
            CU_EGL_COLOR_FORMAT_YVYU_ER = 29,
            /// Packed YUV, full range.
            CU_EGL_COLOR_FORMAT_YUV_ER = 30,
            /// Packed YUVA, full range.
            CU_EGL_COLOR_FORMAT_YUVA_ER = 31,
            /// Packed AYUV, full range.
            CU_EGL_COLOR_FORMAT_AYUV_ER = 32,
            /// YUV 4:4:4 in three planes, full range.
            CU_EGL_COLOR_FORMAT_YUV444_PLANAR_ER = 33,
            /// YUV 4:2:2 in three planes, full range.
            CU_EGL_COLOR_FORMAT_YUV422_PLANAR_ER = 34,
            /// YUV 4:2:0 in three planes, full range.
            CU_EGL_COLOR_FORMAT_YUV420_PLANAR_ER = 35,
            /// YUV 4:4:4 in two planes, full range.
            CU_EGL_COLOR_FORMAT_YUV444_SEMIPLANAR_ER = 36,
            /// YUV 4:2:2 in two planes, full range.
            CU_EGL_COLOR_FORMAT_YUV422_SEMIPLANAR_ER = 37,
            /// YUV 4:2:0 in two planes, full range.
            CU_EGL_COLOR_FORMAT_YUV420_SEMIPLANAR_ER = 38,
            /// YVU 4:4:4 in three planes, full range.
            CU_EGL_COLOR_FORMAT_YVU444_PLANAR_ER = 39,
            /// YVU 4:2:2 in three planes, full range.
            CU_EGL_COLOR_FORMAT_YVU422_PLANAR_ER = 40,
            /// YVU 4:2:0 in three planes, full range.
            CU_EGL_COLOR_FORMAT_YVU420_PLANAR_ER = 41,
            /// YVU 4:4:4 in two planes, full range.
            CU_EGL_COLOR_FORMAT_YVU444_SEMIPLANAR_ER = 42,
            /// YVU 4:2:2 in two planes, full range.
            CU_EGL_COLOR_FORMAT_YVU422_SEMIPLANAR_ER = 43,
            /// YVU 4:2:0 in two planes, full range.
            CU_EGL_COLOR_FORMAT_YVU420_SEMIPLANAR_ER = 44,
            /// A camera's RGGB mosaic.
            CU_EGL_COLOR_FORMAT_BAYER_RGGB = 45,
            /// A camera's BGGR mosaic.
            CU_EGL_COLOR_FORMAT_BAYER_BGGR = 46,
            /// A camera's GRBG mosaic.
            CU_EGL_COLOR_FORMAT_BAYER_GRBG = 47,
            /// A camera's GBRG mosaic.
            CU_EGL_COLOR_FORMAT_BAYER_GBRG = 48,
            /// A camera's RGGB mosaic, 10 bits a sample.
            CU_EGL_COLOR_FORMAT_BAYER10_RGGB = 49,
            /// A camera's BGGR mosaic, 10 bits a sample.
            CU_EGL_COLOR_FORMAT_BAYER10_BGGR = 50,
            /// A camera's GRBG mosaic, 10 bits a sample.
            CU_EGL_COLOR_FORMAT_BAYER10_GRBG = 51,
            /// A camera's GBRG mosaic, 10 bits a sample.
            CU_EGL_COLOR_FORMAT_BAYER10_GBRG = 52,
            /// A camera's RGGB mosaic, 12 bits a sample.
            CU_EGL_COLOR_FORMAT_BAYER12_RGGB = 53,
            /// A camera's BGGR mosaic, 12 bits a sample.
            CU_EGL_COLOR_FORMAT_BAYER12_BGGR = 54,
            /// A camera's GRBG mosaic, 12 bits a sample.
            CU_EGL_COLOR_FORMAT_BAYER12_GRBG = 55,
            /// A camera's GBRG mosaic, 12 bits a sample.
            CU_EGL_COLOR_FORMAT_BAYER12_GBRG = 56,
            /// A camera's RGGB mosaic, 14 bits a sample.
            CU_EGL_COLOR_FORMAT_BAYER14_RGGB = 57,
            /// A camera's BGGR mosaic, 14 bits a sample.
            CU_EGL_COLOR_FORMAT_BAYER14_BGGR = 58,
            /// A camera's GRBG mosaic, 14 bits a sample.
            CU_EGL_COLOR_FORMAT_BAYER14_GRBG = 59,
            /// A camera's GBRG mosaic, 14 bits a sample.
            CU_EGL_COLOR_FORMAT_BAYER14_GBRG = 60,
            /// A camera's RGGB mosaic, 20 bits a sample.
            CU_EGL_COLOR_FORMAT_BAYER20_RGGB = 61,
            /// A camera's BGGR mosaic, 20 bits a sample.
            CU_EGL_COLOR_FORMAT_BAYER20_BGGR = 62,
            /// A camera's GRBG mosaic, 20 bits a sample.
            CU_EGL_COLOR_FORMAT_BAYER20_GRBG = 63,
            /// A camera's GBRG mosaic, 20 bits a sample.
            CU_EGL_COLOR_FORMAT_BAYER20_GBRG = 64,
            /// YVU 4:4:4 in three planes.
            CU_EGL_COLOR_FORMAT_YVU444_PLANAR = 65,
            /// YVU 4:2:2 in three planes.
            CU_EGL_COLOR_FORMAT_YVU422_PLANAR = 66,
            /// YVU 4:2:0 in three planes.
            CU_EGL_COLOR_FORMAT_YVU420_PLANAR = 67,
            /// A camera's RGGB mosaic, in NVIDIA's own encoding.
            CU_EGL_COLOR_FORMAT_BAYER_ISP_RGGB = 68,
            /// A camera's BGGR mosaic, in NVIDIA's own encoding.
            CU_EGL_COLOR_FORMAT_BAYER_ISP_BGGR = 69,
            /// A camera's GRBG mosaic, in NVIDIA's own encoding.
            CU_EGL_COLOR_FORMAT_BAYER_ISP_GRBG = 70,
            /// A camera's GBRG mosaic, in NVIDIA's own encoding.
            CU_EGL_COLOR_FORMAT_BAYER_ISP_GBRG = 71,
            /// A camera's BCCR mosaic.
            CU_EGL_COLOR_FORMAT_BAYER_BCCR = 72,
            /// A camera's RCCB mosaic.
            CU_EGL_COLOR_FORMAT_BAYER_RCCB = 73,
            /// A camera's CRBC mosaic.
            CU_EGL_COLOR_FORMAT_BAYER_CRBC = 74,
            /// A camera's CBRC mosaic.
            CU_EGL_COLOR_FORMAT_BAYER_CBRC = 75,
            /// A camera's CCCC mosaic, 10 bits a sample.
            CU_EGL_COLOR_FORMAT_BAYER10_CCCC = 76,
            /// A camera's BCCR mosaic, 12 bits a sample.
            CU_EGL_COLOR_FORMAT_BAYER12_BCCR = 77,
            /// A camera's RCCB mosaic, 12 bits a sample.
            CU_EGL_COLOR_FORMAT_BAYER12_RCCB = 78,
            /// A camera's CRBC mosaic, 12 bits a sample.
            CU_EGL_COLOR_FORMAT_BAYER12_CRBC = 79,
            /// A camera's CBRC mosaic, 12 bits a sample.
            CU_EGL_COLOR_FORMAT_BAYER12_CBRC = 80,
            /// A camera's CCCC mosaic, 12 bits a sample.
            CU_EGL_COLOR_FORMAT_BAYER12_CCCC = 81,
            /// Luma alone.
            CU_EGL_COLOR_FORMAT_Y = 82,
            /// YUV 4:2:0 in two planes, BT.2020.
            CU_EGL_COLOR_FORMAT_YUV420_SEMIPLANAR_2020 = 83,
            /// YVU 4:2:0 in two planes, BT.2020.
            CU_EGL_COLOR_FORMAT_YVU420_SEMIPLANAR_2020 = 84,
            /// YUV 4:2:0 in three planes, BT.2020.
            CU_EGL_COLOR_FORMAT_YUV420_PLANAR_2020 = 85,
            /// YVU 4:2:0 in three planes, BT.2020.
            CU_EGL_COLOR_FORMAT_YVU420_PLANAR_2020 = 86,
            /// YUV 4:2:0 in two planes, BT.709.
            CU_EGL_COLOR_FORMAT_YUV420_SEMIPLANAR_709 = 87,
            /// YVU 4:2:0 in two planes, BT.709.
            CU_EGL_COLOR_FORMAT_YVU420_SEMIPLANAR_709 = 88,
            /// YUV 4:2:0 in three planes, BT.709.
            CU_EGL_COLOR_FORMAT_YUV420_PLANAR_709 = 89,
            /// YVU 4:2:0 in three planes, BT.709.
            CU_EGL_COLOR_FORMAT_YVU420_PLANAR_709 = 90,
            /// 10-bit YVU 4:2:0 in two planes, BT.709.
            CU_EGL_COLOR_FORMAT_Y10V10U10_420_SEMIPLANAR_709 = 91,
            /// 10-bit YVU 4:2:0 in two planes, BT.2020.
            CU_EGL_COLOR_FORMAT_Y10V10U10_420_SEMIPLANAR_2020 = 92,
            /// 10-bit YVU 4:2:2 in two planes, BT.2020.
            CU_EGL_COLOR_FORMAT_Y10V10U10_422_SEMIPLANAR_2020 = 93,
            /// 10-bit YVU 4:2:2 in two planes.
            CU_EGL_COLOR_FORMAT_Y10V10U10_422_SEMIPLANAR = 94,
            /// 10-bit YVU 4:2:2 in two planes, BT.709.
            CU_EGL_COLOR_FORMAT_Y10V10U10_422_SEMIPLANAR_709 = 95,
            /// Luma alone, full range.
            CU_EGL_COLOR_FORMAT_Y_ER = 96,
            /// Luma alone, BT.709, full range.
            CU_EGL_COLOR_FORMAT_Y_709_ER = 97,
            /// 10-bit luma alone, full range.
            CU_EGL_COLOR_FORMAT_Y10_ER = 98,
            /// 10-bit luma alone, BT.709, full range.
            CU_EGL_COLOR_FORMAT_Y10_709_ER = 99,
            /// 12-bit luma alone, full range.
            CU_EGL_COLOR_FORMAT_Y12_ER = 100,
            /// 12-bit luma alone, BT.709, full range.
            CU_EGL_COLOR_FORMAT_Y12_709_ER = 101,
            /// Packed YUVA.
            CU_EGL_COLOR_FORMAT_YUVA = 102,
            /// Packed YUV.
            CU_EGL_COLOR_FORMAT_YUV = 103,
            /// Packed YVYU 4:2:2.
            CU_EGL_COLOR_FORMAT_YVYU = 104,
            /// Packed VYUY 4:2:2.
            CU_EGL_COLOR_FORMAT_VYUY = 105,
            /// 10-bit YVU 4:2:0 in two planes, full range.
            CU_EGL_COLOR_FORMAT_Y10V10U10_420_SEMIPLANAR_ER = 106,
            /// 10-bit YVU 4:2:0 in two planes, BT.709, full range.
            CU_EGL_COLOR_FORMAT_Y10V10U10_420_SEMIPLANAR_709_ER = 107,
            /// 10-bit YVU 4:4:4 in two planes, full range.
            CU_EGL_COLOR_FORMAT_Y10V10U10_444_SEMIPLANAR_ER = 108,
            /// 10-bit YVU 4:4:4 in two planes, BT.709, full range.
            CU_EGL_COLOR_FORMAT_Y10V10U10_444_SEMIPLANAR_709_ER = 109,
            /// 12-bit YVU 4:2:0 in two planes, full range.
            CU_EGL_COLOR_FORMAT_Y12V12U12_420_SEMIPLANAR_ER = 110,
            /// 12-bit YVU 4:2:0 in two planes, BT.709, full range.
            CU_EGL_COLOR_FORMAT_Y12V12U12_420_SEMIPLANAR_709_ER = 111,
            /// 12-bit YVU 4:4:4 in two planes, full range.
            CU_EGL_COLOR_FORMAT_Y12V12U12_444_SEMIPLANAR_ER = 112,
            /// 12-bit YVU 4:4:4 in two planes, BT.709, full range.
            CU_EGL_COLOR_FORMAT_Y12V12U12_444_SEMIPLANAR_709_ER = 113,
            /// Packed UYVY 4:2:2, BT.709.
            #[since(12.8)]
            CU_EGL_COLOR_FORMAT_UYVY_709 = 114,
            /// Packed UYVY 4:2:2, BT.709, full range.
            #[since(12.8)]
            CU_EGL_COLOR_FORMAT_UYVY_709_ER = 115,
            /// Packed UYVY 4:2:2, BT.2020.
            #[since(12.8)]
            CU_EGL_COLOR_FORMAT_UYVY_2020 = 116,
            /// One past the last format; it rises between releases.
            CU_EGL_COLOR_FORMAT_MAX = 117,
        }
    }
}
