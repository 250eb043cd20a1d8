//! The driver's log and its notices.

use super::*;

listed! {
    native_handle! {
        /// A registration made by `cudaDeviceRegisterAsyncNotification`.
        #[since(12.4)]
        #[c_tag = "cudaAsyncCallbackEntry"]
        pub struct cudaAsyncCallbackHandle_t;
    }

    /// A registration of a [`cudaLogsCallback_t`].
    #[since(13.0)]
    pub type cudaLogsCallbackHandle = crate::cuda::CUlogsCallbackHandle;

    /// A position in the driver's log, to resume reading from.
    #[since(13.0)]
    pub type cudaLogIterator = c_uint;

    native_enum! {
        /// What a [`cudaAsyncNotificationInfo`] reports.
        #[since(12.4)]
        #[c_header = "driver_types.h"]
        pub enum cudaAsyncNotificationType: u32 {
            /// The process holds more GPU memory than its share.
            cudaAsyncNotificationTypeOverBudget = 1,
        }
    }

    native_enum! {
        /// How grave a line of the driver's log is.
        #[since(13.0)]
        #[c_header = "driver_types.h"]
        pub enum cudaLogLevel: u32 {
            /// A call failed.
            cudaLogLevelError = 0,
            /// Something is suspect.
            cudaLogLevelWarning = 1,
        }
    }

    native_struct! {
        /// The news that a [`cudaAsyncCallback`] receives.
        #[since(12.4)]
        #[c_header = "driver_types.h"]
        #[c_name = "struct cudaAsyncNotificationInfo"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 16, align = 8)]
        pub struct cudaAsyncNotificationInfo {
            /// Selects the member of `info`.
            r#type: cudaAsyncNotificationType => 0,
            /// The details.
            info: union {
                /// For `cudaAsyncNotificationTypeOverBudget`.
                #[when(r#type = cudaAsyncNotificationType::cudaAsyncNotificationTypeOverBudget)]
                overBudget: struct {
                    /// The excess in bytes.
                    bytesOverBudget: u64 => 8,
                },
            },
        }
    }

    /// The name by which a callback takes a [`cudaAsyncNotificationInfo`].
    #[since(12.4)]
    pub type cudaAsyncNotificationInfo_t = cudaAsyncNotificationInfo;

    /// Receives a GPU's notifications.
    #[since(12.4)]
    pub type cudaAsyncCallback = Option<
        unsafe extern "C" fn(
            *mut cudaAsyncNotificationInfo_t,
            *mut c_void,
            cudaAsyncCallbackHandle_t,
        ),
    >;

    /// Receives each line of the driver's log.
    #[since(13.0)]
    pub type cudaLogsCallback_t =
        Option<unsafe extern "C" fn(*mut c_void, cudaLogLevel, *mut c_char, usize)>;
}
