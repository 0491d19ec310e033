/* A context's threads, started when first needed. */
#ifndef PURSUIT_BASE_WORKERS_H
#define PURSUIT_BASE_WORKERS_H

#include "base/context.h"

/* `worker` is below context->threads, and no two tasks that run at once share one. */
typedef void worker_task(void *job, size_t item, unsigned worker);

/* Runs the task on each item, begun in rising order, and waits for all. Once the call is halted
 * the items left are skipped and the result is false. With `shared` false, for jobs too small to
 * be worth waking a thread, the caller does them all. */
bool workers_run(pursuit_context *context, bool shared, size_t items, worker_task *task, void *job);

void workers_dismiss(pursuit_context *context);

#endif
