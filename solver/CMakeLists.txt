kt_layer(support USES Threads::Threads
    SOURCES bit_instructions.h memory.cpp memory.h monitor.h parallel.h random.h)
kt_layer(board
    SOURCES board.cpp board.h move.cpp move.h notation.cpp notation.h padded_grid.cpp padded_grid.h square.h
        symmetry.cpp symmetry.h tour.h trail.cpp trail.h)
kt_layer(problem USES solver_board solver_support muparser::muparser
    SOURCES conflict.cpp conflict.h heuristic.h limits.h method.cpp method.h puzzle.cpp puzzle.h ranking.h request.h
        rule.cpp rule.h solution.h what_if.h work_meter.h)
kt_layer(search USES solver_problem
    SOURCES bitboard_backtracker.cpp bitboard_backtracker.h depth_profile.h outlook.h scores.h search.cpp search.h
        search_explanation.cpp search_state.h squirrel_cull.cpp squirrel_cull.h step.h take_backs.cpp take_backs.h
        timeline.cpp timeline.h walker.h)
kt_layer(proof USES solver_problem
    SOURCES condition_proofs.cpp condition_proofs.h existence.cpp existence.h)
kt_layer(construct USES solver_search solver_proof
    SOURCES block_layout.cpp block_layout.h block_pattern.cpp block_pattern.h block_tour.cpp block_tour.h construct.cpp
        construct.h four_wide.cpp four_wide.h rotation_search.cpp rotation_search.h tour_finder.cpp tour_finder.h)
kt_layer(exact USES solver_construct CaDiCaL::CaDiCaL
    SOURCES alternating_paths.cpp alternating_paths.h auto_solver.cpp auto_solver.h clue_model.cpp clue_model.h
        cycle_model.cpp cycle_model.h edge_states.cpp edge_states.h exact_path.cpp exact_path.h filter.cpp filter.h
        flow.cpp flow.h move_graph.cpp move_graph.h patching.cpp patching.h sat_solver.cpp sat_solver.h shortage.cpp
        shortage.h symmetric_tour.cpp symmetric_tour.h two_factor.cpp two_factor.h)
kt_layer(count USES solver_proof PkgConfig::GMP
    SOURCES count.cpp count.h count_array.cpp count_array.h count_request.cpp count_request.h estimate.cpp estimate.h
        layer.cpp layer.h pairings.cpp pairings.h pattern_set.cpp pattern_set.h population.cpp population.h sweep.cpp
        sweep.h sweep_order.cpp sweep_order.h sweep_plan.cpp sweep_plan.h sweep_step.cpp sweep_step.h transition.cpp
        transition.h)
kt_layer(solve FOLDER . USES solver_exact
    SOURCES solve.cpp solve.h starts.cpp starts.h)
kt_layer(analysis USES solver_solve
    SOURCES branch_sizer.cpp branch_sizer.h compare.cpp compare.h departure.cpp departure.h explain.cpp explain.h
        judge.cpp judge.h legal_moves.cpp legal_moves.h search_tree.cpp search_tree.h tour_list.cpp tour_list.h
        tree_builder.cpp tree_builder.h)
kt_layer(formats USES solver_analysis
    SOURCES board_file.cpp board_file.h cell_grid.cpp cell_grid.h clue_file.cpp clue_file.h finding.cpp finding.h
        grid_finder.cpp grid_finder.h list_finder.cpp list_finder.h move_order_text.cpp move_order_text.h plain_text.cpp
        plain_text.h read_error.h reading.h rows.cpp rows.h tokens.cpp tokens.h tour_reader.cpp tour_reader.h
        tour_writer.cpp tour_writer.h trace_writer.cpp trace_writer.h)
kt_layer(worker USES solver_analysis Qt6::Core
    SOURCES frame.h race_run.cpp run.cpp run.h worker.cpp worker.h worker_thread.cpp worker_thread.h)
set_target_properties(solver_worker PROPERTIES AUTOMOC ON)
