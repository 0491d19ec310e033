/* A board described for people, and pursuit_board_write. */
#ifndef PURSUIT_REPORT_BOARD_REPORT_H
#define PURSUIT_REPORT_BOARD_REPORT_H

#include "board/formats/writers.h"

#define BOARD_FILE_FORMATS "edges graph6 dot svg"

board_writer board_text;

#endif
