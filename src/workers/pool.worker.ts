import { serveTasks } from "../ingest/remoteTasks";

serveTasks();
