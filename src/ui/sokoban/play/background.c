#include "ui/sokoban/play/background.h"

#include "base/memory.h"

enum { JOB_MEBIBYTES = 512 };

void background_start(Background *background, const BackgroundType *type, void *owner, void *task)
{
    background_cancel(background);
    background->type = type;
    background->job = job_start(background->jobs, &type->job, owner, task, type->seconds,
                                MEBIBYTES(JOB_MEBIBYTES));
}

void background_end(Background *background)
{
    background->job = NULL;
    background->type = NULL;
}

void background_cancel(Background *background)
{
    job_cancel(&background->job);
    background->type = NULL;
}
