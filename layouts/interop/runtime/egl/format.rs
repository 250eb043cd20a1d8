//! The colour formats of EGL frames.

use super::*;

listed! {
    native_enum! {
        /// What a frame's planes hold. Channels are named from the most significant down.
        pub enum cudaEglColorFormat: u32 {
            /// YUV 4:2:0 in three planes.
            cudaEglColorFormatYUV420Planar = 0,
            /// YUV 4:2:0 in two planes.
            cudaEglColorFormatYUV420SemiPlanar = 1,
            /// YUV 4:2:2 in three planes.
            cudaEglColorFormatYUV422Planar = 2,
            /// YUV 4:2:2 in two planes.
            cudaEglColorFormatYUV422SemiPlanar = 3,
            /// Packed ARGB.
            cudaEglColorFormatARGB = 6,
            /// Packed RGBA.
            cudaEglColorFormatRGBA = 7,
            /// Luminance alone.
            cudaEglColorFormatL = 8,
            /// Red alone.
            cudaEglColorFormatR = 9,
            /// YUV 4:4:4 in three planes.
            cudaEglColorFormatYUV444Planar = 10,
            /// YUV 4:4:4 in two planes.
            cudaEglColorFormatYUV444SemiPlanar = 11,
            /// Packed YUYV 4:2:2.
            cudaEglColorFormatYUYV422 = 12,
            /// Packed UYVY 4:2:2.
            cudaEglColorFormatUYVY422 = 13,
            /// Packed ABGR.
            cudaEglColorFormatABGR = 14,
            /// Packed BGRA.
            cudaEglColorFormatBGRA = 15,
            /// Alpha alone.
            cudaEglColorFormatA = 16,
            /// Packed RG.
            cudaEglColorFormatRG = 17,
            /// Packed AYUV.
            cudaEglColorFormatAYUV = 18,
            /// YVU 4:4:4 in two planes.
            cudaEglColorFormatYVU444SemiPlanar = 19,
            /// YVU 4:2:2 in two planes.
            cudaEglColorFormatYVU422SemiPlanar = 20,
            /// YVU 4:2:0 in two planes.
            cudaEglColorFormatYVU420SemiPlanar = 21,
            /// 10-bit YVU 4:4:4 in two planes.
            cudaEglColorFormatY10V10U10_444SemiPlanar = 22,
            /// 10-bit YVU 4:2:0 in two planes.
            cudaEglColorFormatY10V10U10_420SemiPlanar = 23,
            /// 12-bit YVU 4:4:4 in two planes.
            cudaEglColorFormatY12V12U12_444SemiPlanar = 24,
            /// 12-bit YVU 4:2:0 in two planes.
            cudaEglColorFormatY12V12U12_420SemiPlanar = 25,
            /// Packed VYUY 4:2:2, full range.
            cudaEglColorFormatVYUY_ER = 26,
            /// Packed UYVY 4:2:2, full range.
            cudaEglColorFormatUYVY_ER = 27,
            /// Packed YUYV 4:2:2, full range.
            cudaEglColorFormatYUYV_ER = 28,
            /// Packed YVYU 4:2:2, full range.
            cudaEglColorFormatYVYU_ER = 29,
            /// Packed YUVA, full range.
            cudaEglColorFormatYUVA_ER = 31,
            /// Packed AYUV, full range.
            cudaEglColorFormatAYUV_ER = 32,
            /// YUV 4:4:4 in three planes, full range.
            cudaEglColorFormatYUV444Planar_ER = 33,
            /// YUV 4:2:2 in three planes, full range.
            cudaEglColorFormatYUV422Planar_ER = 34,
            /// YUV 4:2:0 in three planes, full range.
            cudaEglColorFormatYUV420Planar_ER = 35,
            /// YUV 4:4:4 in two planes, full range.
            cudaEglColorFormatYUV444SemiPlanar_ER = 36,
            /// YUV 4:2:2 in two planes, full range.
            cudaEglColorFormatYUV422SemiPlanar_ER = 37,
            /// YUV 4:2:0 in two planes, full range.
            cudaEglColorFormatYUV420SemiPlanar_ER = 38,
            /// YVU 4:4:4 in three planes, full range.
            cudaEglColorFormatYVU444Planar_ER = 39,
            /// YVU 4:2:2 in three planes, full range.
            cudaEglColorFormatYVU422Planar_ER = 40,
            /// YVU 4:2:0 in three planes, full range.
            cudaEglColorFormatYVU420Planar_ER = 41,
            /// YVU 4:4:4 in two planes, full range.
            cudaEglColorFormatYVU444SemiPlanar_ER = 42,
            /// YVU 4:2:2 in two planes, full range.
            cudaEglColorFormatYVU422SemiPlanar_ER = 43,
            /// YVU 4:2:0 in two planes, full range.
            cudaEglColorFormatYVU420SemiPlanar_ER = 44,
            /// A camera's RGGB mosaic.
            cudaEglColorFormatBayerRGGB = 45,
            /// A camera's BGGR mosaic.
            cudaEglColorFormatBayerBGGR = 46,
            /// A camera's GRBG mosaic.
            cudaEglColorFormatBayerGRBG = 47,
            /// A camera's GBRG mosaic.
            cudaEglColorFormatBayerGBRG = 48,
            /// A camera's RGGB mosaic, 10 bits a sample.
            cudaEglColorFormatBayer10RGGB = 49,
            /// A camera's BGGR mosaic, 10 bits a sample.
            cudaEglColorFormatBayer10BGGR = 50,
            /// A camera's GRBG mosaic, 10 bits a sample.
            cudaEglColorFormatBayer10GRBG = 51,
            /// A camera's GBRG mosaic, 10 bits a sample.
            cudaEglColorFormatBayer10GBRG = 52,
            /// A camera's RGGB mosaic, 12 bits a sample.
            cudaEglColorFormatBayer12RGGB = 53,
            /// A camera's BGGR mosaic, 12 bits a sample.
            cudaEglColorFormatBayer12BGGR = 54,
            /// A camera's GRBG mosaic, 12 bits a sample.
            cudaEglColorFormatBayer12GRBG = 55,
            /// A camera's GBRG mosaic, 12 bits a sample.
            cudaEglColorFormatBayer12GBRG = 56,
            /// A camera's RGGB mosaic, 14 bits a sample.
            cudaEglColorFormatBayer14RGGB = 57,
            /// A camera's BGGR mosaic, 14 bits a sample.
            cudaEglColorFormatBayer14BGGR = 58,
            /// A camera's GRBG mosaic, 14 bits a sample.
            cudaEglColorFormatBayer14GRBG = 59,
            /// A camera's GBRG mosaic, 14 bits a sample.
            cudaEglColorFormatBayer14GBRG = 60,
            /// A camera's RGGB mosaic, 20 bits a sample.
            cudaEglColorFormatBayer20RGGB = 61,
            /// A camera's BGGR mosaic, 20 bits a sample.
            cudaEglColorFormatBayer20BGGR = 62,
            /// A camera's GRBG mosaic, 20 bits a sample.
            cudaEglColorFormatBayer20GRBG = 63,
            /// A camera's GBRG mosaic, 20 bits a sample.
            cudaEglColorFormatBayer20GBRG = 64,
            /// YVU 4:4:4 in three planes.
            cudaEglColorFormatYVU444Planar = 65,
            /// YVU 4:2:2 in three planes.
            cudaEglColorFormatYVU422Planar = 66,
            /// YVU 4:2:0 in three planes.
            cudaEglColorFormatYVU420Planar = 67,
            /// A camera's RGGB mosaic, in NVIDIA's own encoding.
            cudaEglColorFormatBayerIspRGGB = 68,
            /// A camera's BGGR mosaic, in NVIDIA's own encoding.
            cudaEglColorFormatBayerIspBGGR = 69,
            /// A camera's GRBG mosaic, in NVIDIA's own encoding.
            cudaEglColorFormatBayerIspGRBG = 70,
            /// A camera's GBRG mosaic, in NVIDIA's own encoding.
            cudaEglColorFormatBayerIspGBRG = 71,
            /// A camera's BCCR mosaic.
            cudaEglColorFormatBayerBCCR = 72,
            /// A camera's RCCB mosaic.
            cudaEglColorFormatBayerRCCB = 73,
            /// A camera's CRBC mosaic.
            cudaEglColorFormatBayerCRBC = 74,
            /// A camera's CBRC mosaic.
            cudaEglColorFormatBayerCBRC = 75,
            /// A camera's CCCC mosaic, 10 bits a sample.
            cudaEglColorFormatBayer10CCCC = 76,
            /// A camera's BCCR mosaic, 12 bits a sample.
            cudaEglColorFormatBayer12BCCR = 77,
            /// A camera's RCCB mosaic, 12 bits a sample.
            cudaEglColorFormatBayer12RCCB = 78,
            /// A camera's CRBC mosaic, 12 bits a sample.
            cudaEglColorFormatBayer12CRBC = 79,
            /// A camera's CBRC mosaic, 12 bits a sample.
            cudaEglColorFormatBayer12CBRC = 80,
            /// A camera's CCCC mosaic, 12 bits a sample.
            cudaEglColorFormatBayer12CCCC = 81,
            /// Luma alone.
            cudaEglColorFormatY = 82,
            /// YUV 4:2:0 in two planes, BT.2020.
            cudaEglColorFormatYUV420SemiPlanar_2020 = 83,
            /// YVU 4:2:0 in two planes, BT.2020.
            cudaEglColorFormatYVU420SemiPlanar_2020 = 84,
            /// YUV 4:2:0 in three planes, BT.2020.
            cudaEglColorFormatYUV420Planar_2020 = 85,
            /// YVU 4:2:0 in three planes, BT.2020.
            cudaEglColorFormatYVU420Planar_2020 = 86,
            /// YUV 4:2:0 in two planes, BT.709.
            cudaEglColorFormatYUV420SemiPlanar_709 = 87,
            /// YVU 4:2:0 in two planes, BT.709.
            cudaEglColorFormatYVU420SemiPlanar_709 = 88,
            /// YUV 4:2:0 in three planes, BT.709.
            cudaEglColorFormatYUV420Planar_709 = 89,
            /// YVU 4:2:0 in three planes, BT.709.
            cudaEglColorFormatYVU420Planar_709 = 90,
            /// 10-bit YVU 4:2:0 in two planes, BT.709.
            cudaEglColorFormatY10V10U10_420SemiPlanar_709 = 91,
            /// 10-bit YVU 4:2:0 in two planes, BT.2020.
            cudaEglColorFormatY10V10U10_420SemiPlanar_2020 = 92,
            /// 10-bit YVU 4:2:2 in two planes, BT.2020.
            cudaEglColorFormatY10V10U10_422SemiPlanar_2020 = 93,
            /// 10-bit YVU 4:2:2 in two planes.
            cudaEglColorFormatY10V10U10_422SemiPlanar = 94,
            /// 10-bit YVU 4:2:2 in two planes, BT.709.
            cudaEglColorFormatY10V10U10_422SemiPlanar_709 = 95,
            /// Luma alone, full range.
            cudaEglColorFormatY_ER = 96,
            /// Luma alone, BT.709, full range.
            cudaEglColorFormatY_709_ER = 97,
            /// 10-bit luma alone, full range.
            cudaEglColorFormatY10_ER = 98,
            /// 10-bit luma alone, BT.709, full range.
            cudaEglColorFormatY10_709_ER = 99,
            /// 12-bit luma alone, full range.
            cudaEglColorFormatY12_ER = 100,
            /// 12-bit luma alone, BT.709, full range.
            cudaEglColorFormatY12_709_ER = 101,
            /// Packed YUVA.
            cudaEglColorFormatYUVA = 102,
            /// Packed YVYU 4:2:2.
            cudaEglColorFormatYVYU = 104,
            /// Packed VYUY 4:2:2.
            cudaEglColorFormatVYUY = 105,
            /// 10-bit YVU 4:2:0 in two planes, full range.
            cudaEglColorFormatY10V10U10_420SemiPlanar_ER = 106,
            /// 10-bit YVU 4:2:0 in two planes, BT.709, full range.
            cudaEglColorFormatY10V10U10_420SemiPlanar_709_ER = 107,
            /// 10-bit YVU 4:4:4 in two planes, full range.
            cudaEglColorFormatY10V10U10_444SemiPlanar_ER = 108,
            /// 10-bit YVU 4:4:4 in two planes, BT.709, full range.
            cudaEglColorFormatY10V10U10_444SemiPlanar_709_ER = 109,
            /// 12-bit YVU 4:2:0 in two planes, full range.
            cudaEglColorFormatY12V12U12_420SemiPlanar_ER = 110,
            /// 12-bit YVU 4:2:0 in two planes, BT.709, full range.
            cudaEglColorFormatY12V12U12_420SemiPlanar_709_ER = 111,
            /// 12-bit YVU 4:4:4 in two planes, full range.
            cudaEglColorFormatY12V12U12_444SemiPlanar_ER = 112,
            /// 12-bit YVU 4:4:4 in two planes, BT.709, full range.
            cudaEglColorFormatY12V12U12_444SemiPlanar_709_ER = 113,
            /// Packed UYVY 4:2:2, BT.709.
            #[since(12.8)]
            cudaEglColorFormatUYVY709 = 114,
            /// Packed UYVY 4:2:2, BT.709, full range.
            #[since(12.8)]
            cudaEglColorFormatUYVY709_ER = 115,
            /// Packed UYVY 4:2:2, BT.2020.
            #[since(12.8)]
            cudaEglColorFormatUYVY2020 = 116,
        }
    }
}
